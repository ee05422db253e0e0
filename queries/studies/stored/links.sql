-- One row per ordered pair of different `form`s in the table named `nouns` and kind of link between their
-- noun senses: (form1, form2, link). The kinds are
--   inflection, for forms of one lemma, and derivation;
--   antonym; part, for parts, members and substances; is-a, at any distance, synonyms included;
--   phrase, where the two make a lemma that is a kind of one of them (a death tax is a tax);
--   coordinate, for children of one parent; topic, where one is the other's domain or they share one;
--   other, for any other link or phrase; and gloss, where one is in the other's definition.
CREATE MACRO lx_noun_links(nouns, in_lexicon) AS TABLE
WITH lx_all_senses AS NOT MATERIALIZED (
    FROM lx_word_senses AS lx_row WHERE lx_row.lexicon_id = in_lexicon AND lx_row.pos = 'n'
),
lx_meanings AS (
    SELECT lx_all_senses.form, lx_all_senses.synset_id, lx_all_senses.node_id
    FROM lx_all_senses SEMI JOIN query_table(nouns) AS lx_noun ON lx_noun.form = lx_all_senses.form
),
lx_bases AS (
    SELECT lx_row.form, lx_row.base
    FROM lx_forms AS lx_row SEMI JOIN query_table(nouns) AS lx_noun ON lx_noun.form = lx_row.form
    WHERE lx_row.lexicon_id = in_lexicon AND lx_row.pos = 'n'
),
lx_lemma_senses AS (
    SELECT lx_bases.form, lx_sense.sense_id
    FROM lx_bases JOIN lx_senses AS lx_sense ON lx_sense.word = lx_bases.base
    WHERE lx_sense.lexicon_id = in_lexicon AND lx_sense.pos = 'n'
),
lx_pointers AS (
    SELECT lx_meanings.form, lx_relation.relation, lx_relation.target_id AS node_id
    FROM lx_meanings JOIN lx_synset_relations AS lx_relation ON lx_relation.source_id = lx_meanings.node_id
),
lx_phrases AS (
    SELECT split_part(lx_row.form, '_', 1) AS form1, split_part(lx_row.form, '_', 2) AS form2, lx_row.node_id
    FROM lx_all_senses AS lx_row
    WHERE lx_row.form LIKE '%\_%' ESCAPE '\' AND lx_row.form NOT LIKE '%\_%\_%' ESCAPE '\'
        AND form1 IN (SELECT lx_bases.form FROM lx_bases) AND form2 IN (SELECT lx_bases.form FROM lx_bases)
),
lx_directed AS (
    SELECT lx_one.form AS form1, lx_two.form AS form2, 'inflection' AS link
    FROM lx_bases AS lx_one JOIN lx_bases AS lx_two USING (base)
    UNION ALL
    SELECT
        lx_one.form, lx_two.form,
        CASE WHEN lx_relation.relation IN ('antonym', 'derivation') THEN lx_relation.relation ELSE 'other' END
    FROM lx_sense_relations AS lx_relation
    JOIN lx_lemma_senses AS lx_one ON lx_one.sense_id = lx_relation.source_id
    JOIN lx_lemma_senses AS lx_two ON lx_two.sense_id = lx_relation.target_id
    UNION ALL
    SELECT lx_pointers.form, lx_meanings.form, CASE
        WHEN regexp_matches(lx_pointers.relation, '^(mero|holo)') THEN 'part'
        WHEN lx_pointers.relation LIKE '%domain_topic' THEN 'topic'
        ELSE 'other'
    END
    FROM lx_pointers JOIN lx_meanings USING (node_id)
    WHERE NOT regexp_matches(lx_pointers.relation, 'hyp(er|o)nym')
    UNION ALL
    SELECT
        lx_one.form, lx_two.form,
        CASE WHEN lx_one.relation = 'domain_topic' THEN 'topic' ELSE 'coordinate' END
    FROM lx_pointers AS lx_one JOIN lx_pointers AS lx_two USING (relation, node_id)
    WHERE lx_one.relation IN ('domain_topic', 'hypernym', 'instance_hypernym')
    UNION ALL
    SELECT lx_one.form, lx_two.form, 'is-a'
    FROM lx_meanings AS lx_one
    JOIN lx_closure AS lx_up ON lx_up.synset_id = lx_one.node_id
    JOIN lx_meanings AS lx_two ON lx_two.node_id = lx_up.ancestor_id
    UNION ALL
    SELECT
        lx_phrases.form1, lx_phrases.form2,
        CASE
            WHEN bool_or(lx_meanings.form IN (lx_phrases.form1, lx_phrases.form2)) THEN 'phrase'
            ELSE 'other'
        END
    FROM lx_phrases
    JOIN lx_closure AS lx_up ON lx_up.synset_id = lx_phrases.node_id
    LEFT JOIN lx_meanings ON lx_meanings.node_id = lx_up.ancestor_id
    GROUP BY lx_phrases.form1, lx_phrases.form2
    UNION ALL
    SELECT lx_defined.form, lx_bases.form, 'gloss'
    FROM (
        SELECT lx_meanings.form, unnest(lx_plain_words(lx_synset.definition)) AS used
        FROM lx_meanings JOIN lx_synsets AS lx_synset USING (synset_id)
    ) AS lx_defined
    JOIN lx_forms AS lx_used
        ON lx_used.form = lx_defined.used AND lx_used.lexicon_id = in_lexicon AND lx_used.pos = 'n'
    JOIN lx_bases ON lx_bases.base = lx_used.base
)
SELECT DISTINCT
    unnest([lx_directed.form1, lx_directed.form2]) AS form1,
    unnest([lx_directed.form2, lx_directed.form1]) AS form2,
    lx_directed.link
FROM lx_directed
WHERE lx_directed.form1 <> lx_directed.form2;
