-- The row of a corpus.
SELECT * FROM lx_corpora WHERE corpus_id = lx_corpus_id($corpus::VARCHAR);
