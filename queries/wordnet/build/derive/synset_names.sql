-- Fills lx_synset_names, replacing any rows of the lexicon. Where kinds of name clash, the one listed first prevails.
DELETE FROM lx_synset_names WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_synset_names
WITH synsets AS (FROM lx_synsets WHERE lexicon_id = $lexicon_id),
senses AS (SELECT lx_senses.*, satellite FROM lx_senses JOIN synsets USING (synset_id)),
written (kind, text, synset_id) AS (
    SELECT 1, name, synset_id FROM synsets
    UNION ALL
    SELECT 2, printf('%s.%s.%02d', word, pos, sense_number), synset_id FROM senses
    UNION ALL
    -- NLTK numbers a satellite among the word's satellites alone.
    SELECT 2, printf('%s.s.%02d', word, dense_rank() OVER (PARTITION BY word ORDER BY sense_number)), synset_id
    FROM senses
    WHERE satellite
    UNION ALL
    SELECT 3, identifier, synset_id FROM synsets
    UNION ALL
    SELECT 4, byte_offset || '-' || pos, synset_id FROM synsets
    UNION ALL
    SELECT 5, sense_key, synset_id FROM senses
    UNION ALL
    SELECT 6, lx_ilis.ili, synset_id FROM lx_ilis SEMI JOIN synsets USING (synset_id)
    UNION ALL
    SELECT 7, alias, synset_id FROM lx_synset_aliases SEMI JOIN synsets USING (synset_id)
),
keyed AS MATERIALIZED (
    SELECT *, lx_synset_key(word_key) AS name FROM (SELECT *, lx_word_key(text) AS word_key FROM written WHERE text <> '')
),
best AS MATERIALIZED (
    SELECT name, min(kind) AS kind, min((kind::BIGINT << 32) + synset_id) & 4294967295 AS first_id, count(*) AS uses
    FROM keyed
    GROUP BY name
),
-- Names or ids that only their exact spelling tells apart, such as A1 and a1.
namesakes AS MATERIALIZED (
    SELECT name, synset_id, text AS spelling
    FROM keyed SEMI JOIN (FROM best WHERE uses > 1 AND kind IN (1, 3)) USING (name, kind)
    QUALIFY count(*) OVER (PARTITION BY name) > 1
),
words AS (SELECT form FROM lx_forms WHERE lexicon_id = $lexicon_id)
SELECT $lexicon_id, name, coalesce(synset_id, first_id), coalesce(spelling, ''), name IN (FROM words)
FROM best
LEFT JOIN namesakes USING (name)
ORDER BY name;
