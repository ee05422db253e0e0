-- The corpus that a model would be trained on.
SELECT corpus_id, name, ngram_order, documents, sentences, tokens
FROM (SELECT lx_text_corpus_id($corpus) AS corpus_id) LEFT JOIN lx_corpora USING (corpus_id);
