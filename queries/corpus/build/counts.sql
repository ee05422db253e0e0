-- Fills the tables of counts for a new corpus from files of finished counts, keeping their order.
INSERT INTO lx_ngrams
SELECT $corpus_id, n, word1_id, word2_id, word3_id, word4_id, word5_id, count
FROM read_parquet($ngrams, hive_partitioning = false);

INSERT INTO lx_word_pairs
SELECT $corpus_id, word1_id, word2_id, count FROM read_parquet($pairs, hive_partitioning = false);
