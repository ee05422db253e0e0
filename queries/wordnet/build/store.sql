-- Moves the staged rows into the base tables as lexicon $lexicon_id, giving them ids, numbers and names.
-- Gives the word that has the most senses, and how many. A lexicon starts with its own taxonomy.
INSERT INTO lx_lexicons BY NAME
SELECT
    $lexicon_id AS lexicon_id, $lexicon_id AS taxonomy_id, $name AS name, $source AS source,
    $checksum AS checksum, '{}' AS settings, $licence AS licence, $label AS label, $language AS language,
    $version AS version, $identifier AS identifier, $attributes AS attributes;

CREATE OR REPLACE TEMP TABLE lx_synset_ids AS
SELECT
    (
        row_number() OVER (ORDER BY position) + (SELECT coalesce(max(synset_id), 0) FROM lx_synsets)
    )::INTEGER AS synset_id,
    identifier,
    lx_pos_letter(pos) AS pos,
    pos = 's' AS satellite
FROM lx_new_synsets;

CREATE OR REPLACE TEMP TABLE lx_entry_ids AS
SELECT
    (row_number() OVER (ORDER BY position) + (SELECT coalesce(max(entry_id), 0) FROM lx_entries))::INTEGER AS entry_id,
    identifier AS entry
FROM lx_new_entries;

-- Case variants in one synset (Earth, earth) are one sense of their word, so they share its number.
CREATE OR REPLACE TEMP TABLE lx_numbered_senses AS
WITH placed AS (
    SELECT senses.*, synset_id, synsets.pos, satellite, lx_word_key(lemma) AS word
    FROM lx_new_senses AS senses
    JOIN lx_synset_ids AS synsets ON synsets.identifier = senses.synset
),
meanings AS (
    SELECT
        word, pos, synset_id, satellite,
        min(sense_order) AS sense_order, min(given_number) AS given_number, min(position) AS position
    FROM placed
    GROUP BY ALL
),
numbered AS (
    SELECT
        word,
        synset_id,
        coalesce(given_number, row_number() OVER senses_of_word) AS sense_number,
        -- NLTK numbers a satellite among the word's satellites alone.
        CASE WHEN satellite THEN count(*) FILTER (satellite) OVER senses_of_word END AS satellite_number
    FROM meanings
    WINDOW senses_of_word AS (PARTITION BY word, pos ORDER BY sense_order, position, synset_id)
),
ordered AS (
    SELECT *, row_number() OVER (ORDER BY synset_id, member_order, position) AS place
    FROM placed
    JOIN numbered USING (word, synset_id)
)
SELECT
    *,
    (place + (SELECT coalesce(max(sense_id), 0) FROM lx_senses))::INTEGER AS sense_id,
    place - first_place + 1 AS member_number
FROM ordered
JOIN (SELECT synset_id, min(place) AS first_place FROM ordered GROUP BY ALL) USING (synset_id);

INSERT INTO lx_senses BY NAME
SELECT
    $lexicon_id AS lexicon_id, sense_id, synset_id, lemma, word, pos, sense_number, member_number, sense_key,
    coalesce(tag_count, 0) AS tag_count, adjposition, identifier, entry_id, attributes
FROM lx_numbered_senses
LEFT JOIN lx_entry_ids USING (entry)
ORDER BY sense_id;

-- A synset is named after its first lemma, or after its identifier if it has no lemma. A name that an earlier
-- synset has, in any letter case, gains a number.
INSERT INTO lx_synsets BY NAME
WITH named AS (
    SELECT
        $lexicon_id AS lexicon_id, synset_id, coalesce(staged.name, first.name, identifier) AS name, ids.pos,
        satellite, definition, synset_id AS node_id, identifier, byte_offset, ili, lexfile, attributes
    FROM lx_new_synsets AS staged
    JOIN lx_synset_ids AS ids USING (identifier)
    LEFT JOIN (
        SELECT synset_id, printf(
            '%s.%s.%02d', word, if(satellite, 's', pos), coalesce(satellite_number, sense_number)
        ) AS name
        FROM lx_numbered_senses
        WHERE member_number = 1
    ) AS first USING (synset_id)
),
repeats AS (
    SELECT synset_id, row_number() OVER (PARTITION BY lx_word_key(name) ORDER BY synset_id) AS number
    FROM named
    QUALIFY number > 1
)
SELECT named.* REPLACE (concat_ws('#', name, number) AS name)
FROM named
LEFT JOIN repeats USING (synset_id)
ORDER BY synset_id;

INSERT INTO lx_ilis SELECT synset_id, ili FROM lx_synsets WHERE lexicon_id = $lexicon_id AND ili IS NOT NULL;

INSERT INTO lx_synset_aliases
SELECT min(synset_id), min(name)
FROM lx_new_aliases
JOIN lx_synset_ids ON identifier = synset
GROUP BY lx_word_key(name)
HAVING min(synset_id) = max(synset_id)
ORDER BY ALL;

INSERT INTO lx_synset_relations
SELECT sources.synset_id, relation, targets.synset_id, false, attributes
FROM lx_new_synset_relations AS links
JOIN lx_synset_ids AS sources ON sources.identifier = links.source
JOIN lx_synset_ids AS targets ON targets.identifier = links.target
GROUP BY ALL
ORDER BY sources.synset_id, min(position);

INSERT INTO lx_sense_relations
SELECT sources.sense_id, relation, targets.sense_id, links.attributes
FROM lx_new_sense_relations AS links
JOIN lx_numbered_senses AS sources ON sources.identifier = links.source
JOIN lx_numbered_senses AS targets ON targets.identifier = links.target
GROUP BY ALL
ORDER BY sources.sense_id, min(links.position);

INSERT INTO lx_sense_synset_relations
SELECT sources.sense_id, relation, targets.synset_id, links.attributes
FROM lx_new_sense_relations AS links
JOIN lx_synset_ids AS targets ON targets.identifier = links.target
JOIN lx_numbered_senses AS sources ON sources.identifier = links.source
GROUP BY ALL
ORDER BY sources.sense_id, min(links.position);

INSERT INTO lx_examples
WITH owned AS (
    SELECT synset_id, NULL AS sense_id, examples.*
    FROM lx_new_examples AS examples
    JOIN lx_synset_ids ON identifier = examples.synset
    UNION ALL
    SELECT synset_id, sense_id, examples.*
    FROM lx_new_examples AS examples
    JOIN lx_numbered_senses ON identifier = examples.sense
)
SELECT
    synset_id, row_number() OVER (PARTITION BY synset_id ORDER BY sense_id NULLS FIRST, position),
    sense_id, example, attributes
FROM owned
ORDER BY ALL;

INSERT INTO lx_definitions
SELECT synset_id, row_number() OVER (PARTITION BY synset_id ORDER BY position), kind, definition, attributes
FROM lx_new_definitions
JOIN lx_synset_ids ON identifier = synset
ORDER BY ALL;

INSERT INTO lx_frames
SELECT
    row_number() OVER (ORDER BY min(position)) + (SELECT coalesce(max(frame_id), 0) FROM lx_frames),
    $lexicon_id, arg_min(identifier, position), frame
FROM lx_new_frames
GROUP BY frame;

INSERT INTO lx_sense_frames
SELECT DISTINCT sense_id, frame_id
FROM lx_new_sense_frames
JOIN lx_numbered_senses AS senses ON senses.identifier = sense
JOIN lx_frames USING (frame)
WHERE lexicon_id = $lexicon_id
ORDER BY ALL;

INSERT INTO lx_exceptions
SELECT DISTINCT $lexicon_id, pos, lx_word_key(form), lx_word_key(base) FROM lx_new_exceptions ORDER BY ALL;

INSERT INTO lx_entries
SELECT entry_id, $lexicon_id, identifier, pos, attributes
FROM lx_new_entries
JOIN lx_entry_ids ON entry = identifier
ORDER BY entry_id;

INSERT INTO lx_written_forms
SELECT entry_id, form_number, form, attributes
FROM lx_new_written_forms
JOIN lx_entry_ids USING (entry)
ORDER BY entry_id, form_number;

INSERT INTO lx_form_notes
SELECT entry_id, row_number() OVER (PARTITION BY entry_id ORDER BY position), form_number, kind, text, attributes
FROM lx_new_form_notes
JOIN lx_entry_ids USING (entry)
ORDER BY ALL;

INSERT INTO lx_tallies
SELECT sense_id, row_number() OVER (PARTITION BY sense_id ORDER BY tallies.position), count, tallies.attributes
FROM lx_new_tallies AS tallies
JOIN lx_numbered_senses ON identifier = sense
ORDER BY ALL;

SELECT word, count(*) AS senses FROM lx_numbered_senses GROUP BY word ORDER BY senses DESC, word LIMIT 1;
