-- One row per word of a stream that is part of a phrase, with the phrase for the first word and NULL for the others.
WITH stream AS NOT MATERIALIZED (SELECT position, word::VARCHAR AS word FROM lx_unjoined),
phrases AS (FROM read_parquet($phrases, hive_partitioning = false))
SELECT position, joined.word
FROM stream LEFT JOIN lx_join_phrases('stream', 'phrases') AS joined USING (position)
WHERE joined.word IS DISTINCT FROM stream.word;
