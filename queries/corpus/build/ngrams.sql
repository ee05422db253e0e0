-- Fills lx_ngrams from files of finished counts.
INSERT INTO lx_ngrams
SELECT $corpus_id, n, word1_id, word2_id, word3_id, word4_id, word5_id, count
FROM read_parquet($files, hive_partitioning = false);
