-- The log probability of one text.
SELECT lm_score($text, model := $model);
