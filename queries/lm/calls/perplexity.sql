-- The perplexity of the texts in lx_texts.
FROM lx_lm_perplexity('lx_texts', $model);
