-- Writes the lemmas and phrases that a corpus was loaded with.
COPY (SELECT form, lemma FROM lx_corpus_lemmas WHERE corpus_id = $corpus_id) TO $lemmas (FORMAT parquet);
COPY (SELECT phrase FROM lx_corpus_phrases WHERE corpus_id = $corpus_id) TO $phrases (FORMAT parquet);
