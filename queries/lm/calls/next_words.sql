-- The likeliest words after a context.
FROM lm_next_words($context, k := $k, model := $model);
