-- The probability of one word after a context.
SELECT lm_probability($word, context := $context, model := $model);
