-- Completes the staged lexicon where it refers to synsets of others, or leaves a part of speech unsaid.

-- One row per id that it uses and lacks, with the synset that has it: in a lexicon that it $requires, else in the
-- newest. Another version of a required lexicon will not do, since ids change their meaning. A link may just dangle,
-- so it is followed only to a lexicon that is required, that came in the same load, or whose id starts its target.
CREATE OR REPLACE TEMP TABLE lx_outside AS
WITH wanted AS (
    SELECT identifier, bool_or(has_sense) AS has_sense
    FROM (
        SELECT synset AS identifier, true AS has_sense FROM lx_new_senses
        UNION ALL
        SELECT target, false FROM (FROM lx_new_synset_relations UNION ALL FROM lx_new_sense_relations)
    )
    ANTI JOIN lx_new_synsets USING (identifier)
    GROUP BY identifier
),
lenders AS (
    SELECT
        lexicon_id, checksum, coalesce(identifier, name) AS id,
        list_contains($requires::VARCHAR[], concat(id, ':', version)) AS required
    FROM lx_lexicons
    WHERE required OR NOT list_contains($required_ids::VARCHAR[], id)
)
SELECT identifier, synset_id, node_id
FROM wanted
JOIN lx_synsets USING (identifier)
JOIN lenders USING (lexicon_id)
WHERE required OR (
    attributes IS DISTINCT FROM $stand_in AND (has_sense OR checksum = $checksum OR starts_with(identifier, id || '-'))
)
QUALIFY row_number() OVER (PARTITION BY identifier ORDER BY required DESC, synset_id DESC) = 1;

-- Each gets a synset here that stands for it. A lexicon with hypernyms cannot borrow a taxonomy, so it takes a copy
-- of the ancestors too, for those that its senses or taxonomy links use.
CREATE OR REPLACE TEMP TABLE lx_copied AS
WITH parents AS (
    SELECT target FROM lx_new_synset_relations WHERE regexp_matches(relation, 'hyp(er|o)nym$')
),
rooted AS (
    FROM lx_outside WHERE EXISTS (FROM parents) AND identifier IN (FROM parents UNION SELECT synset FROM lx_new_senses)
),
ancestors AS (
    SELECT lx_synsets.identifier, lx_synsets.synset_id, lx_synsets.node_id
    FROM lx_synsets
    WHERE synset_id IN (SELECT ancestor_id FROM lx_closure SEMI JOIN rooted ON rooted.node_id = lx_closure.synset_id)
        AND synset_id NOT IN (SELECT node_id FROM rooted WHERE node_id IS NOT NULL)
        AND identifier NOT IN (SELECT identifier FROM lx_new_synsets UNION SELECT identifier FROM rooted)
    QUALIFY synset_id = max(synset_id) OVER (PARTITION BY identifier)
)
FROM rooted UNION ALL FROM ancestors;

INSERT INTO lx_new_synset_relations BY NAME
SELECT parents.synset_id AS position, children.identifier AS source, 'hypernym' AS relation, parents.identifier AS target
FROM lx_taxonomy
JOIN lx_copied AS children ON children.node_id = lx_taxonomy.synset_id
JOIN lx_copied AS parents ON parents.node_id = parent_id;

INSERT INTO lx_new_synsets BY NAME
SELECT
    (1::BIGINT << 60) + synset_id AS position, identifier, CASE WHEN satellite THEN 's' ELSE pos END AS pos, definition,
    node_id, ili, lexfile, $stand_in AS attributes,
    CASE WHEN identifier NOT IN (SELECT synset FROM lx_new_senses) THEN name END AS name
FROM lx_synsets
WHERE synset_id IN (SELECT synset_id FROM lx_outside UNION SELECT synset_id FROM lx_copied);

-- The copies keep their words, if those are in this language.
INSERT INTO lx_new_entries BY NAME
SELECT (1::BIGINT << 60) + sense_id AS position, concat('copy-', lx_senses.identifier) AS identifier, pos
FROM lx_senses
SEMI JOIN lx_copied USING (synset_id)
SEMI JOIN (FROM lx_lexicons WHERE language = $language) USING (lexicon_id)
ANTI JOIN lx_new_senses ON lx_new_senses.identifier = lx_senses.identifier;

INSERT INTO lx_new_senses BY NAME
SELECT position, lx_senses.identifier, lx_copied.identifier AS synset, entries.identifier AS entry, lemma, sense_key, tag_count
FROM lx_new_entries AS entries
JOIN lx_senses ON position = (1::BIGINT << 60) + sense_id
JOIN lx_copied USING (synset_id);

INSERT INTO lx_new_written_forms SELECT entry, 0, lemma, NULL FROM lx_new_senses WHERE position >= 1::BIGINT << 60;

-- A synset with no words need not give its part of speech. It has that of its relatives in the taxonomy.
CREATE OR REPLACE TEMP TABLE lx_new_synsets AS
WITH RECURSIVE links AS (
    SELECT unnest([source, target]) AS one, unnest([target, source]) AS other
    FROM lx_new_synset_relations
    WHERE regexp_matches(relation, 'hyp(er|o)nym$')
),
into_gaps AS (
    FROM links WHERE other IN (SELECT identifier FROM lx_new_synsets WHERE coalesce(pos, 'u') = 'u' AND identifier NOT IN (SELECT synset FROM lx_new_senses))
),
reached (identifier, part) AS (
    SELECT other, lx_pos_letter(pos) FROM into_gaps JOIN lx_new_synsets ON identifier = one WHERE pos <> 'u'
    UNION
    SELECT other, part FROM into_gaps JOIN reached ON identifier = one
)
SELECT lx_new_synsets.* REPLACE (coalesce(part, pos, 'u') AS pos)
FROM lx_new_synsets
LEFT JOIN (SELECT identifier, min(part) AS part FROM reached GROUP BY ALL) USING (identifier);
