-- The position of the last token of a corpus.
SELECT max(last_position) FROM lx_documents WHERE corpus_id = lx_text_corpus_id($corpus);
