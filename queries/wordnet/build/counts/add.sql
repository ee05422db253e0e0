-- Stores the counts of lx_keys(key, count) as a set for $lexicon_id. A key is a sense key or a sense's id.
-- Gives (counts_id, keys matched, keys unmatched, the commonest of those).
CREATE OR REPLACE TEMP TABLE lx_matches AS
WITH senses AS (
    SELECT sense_id, lx_synset_key(sense_key) AS sense_key, identifier FROM lx_senses WHERE lexicon_id = $lexicon_id
)
SELECT key, count, coalesce(by_key.sense_id, by_id.sense_id) AS sense_id
FROM lx_keys
LEFT JOIN senses AS by_key ON by_key.sense_key = lx_synset_key(lx_word_key(key))
LEFT JOIN senses AS by_id ON by_id.identifier = key;

INSERT INTO lx_count_sets
SELECT coalesce(max(counts_id), 0) + 1, $lexicon_id, $name, $source, $checksum, '{}', NULL FROM lx_count_sets;

INSERT INTO lx_sense_counts
SELECT (SELECT max(counts_id) FROM lx_count_sets), sense_id, sum(count)
FROM lx_matches
WHERE sense_id IS NOT NULL AND count > 0
GROUP BY sense_id
ORDER BY sense_id;

SELECT
    (SELECT max(counts_id) FROM lx_count_sets),
    count(DISTINCT key) FILTER (sense_id IS NOT NULL),
    count(*) FILTER (sense_id IS NULL),
    max((count, key)) FILTER (sense_id IS NULL)[2]
FROM lx_matches;
