-- Fills lx_long_sentences.
INSERT INTO lx_long_sentences
SELECT $corpus_id, sentence_id, word_id
FROM read_parquet($files, hive_partitioning = false) ORDER BY word_id, sentence_id;
