-- Keeps a corpus's lemmas and phrases with it, so that later text and queries are treated alike.
INSERT INTO lx_corpus_lemmas SELECT $corpus_id, form, lemma
FROM read_parquet($lemmas, hive_partitioning = false) ORDER BY form;
INSERT INTO lx_corpus_phrases SELECT $corpus_id, phrase
FROM read_parquet($phrases, hive_partitioning = false) ORDER BY phrase;
