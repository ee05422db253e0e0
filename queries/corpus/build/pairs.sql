-- Fills lx_word_pairs from files of finished counts, keeping their order.
INSERT INTO lx_word_pairs SELECT $corpus_id, word1_id, word2_id, count
FROM read_parquet($files, hive_partitioning = false);
