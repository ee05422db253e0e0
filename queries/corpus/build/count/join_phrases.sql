-- One row per word of a stream that is left when its phrases are joined, in order.
WITH stream AS NOT MATERIALIZED (SELECT position, word::VARCHAR AS word FROM lx_unjoined),
phrases AS (FROM read_parquet($phrases, hive_partitioning = false))
FROM lx_join_phrases('stream', 'phrases') ORDER BY position;
