-- The language model of that name, or the first.
SELECT model_id, corpus_id, name, method, ngram_order AS "order" FROM lx_lm_model($model);
