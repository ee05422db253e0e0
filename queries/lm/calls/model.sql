-- The language model of that name, or the first, and whether its corpus was loaded as tokenised text.
SELECT model_id, corpus_id, model.name, method, model.ngram_order AS "order", tokenized
FROM lx_lm_model($model) AS model LEFT JOIN lx_corpora USING (corpus_id);
