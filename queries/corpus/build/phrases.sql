-- Writes a corpus's phrases where the tasks can read them.
COPY (SELECT phrase FROM lx_corpus_phrases WHERE corpus_id = $corpus_id) TO $target (FORMAT parquet);
