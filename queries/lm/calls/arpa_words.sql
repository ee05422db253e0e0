-- The spelling of each word id from -2 upward. Those that a model does not use are empty.
WITH known AS (FROM lx_lm_vocabulary WHERE model_id = $model_id)
SELECT coalesce(word, '') AS word
FROM (SELECT unnest(range(-2, max(word_id) + 1)) AS word_id FROM known) LEFT JOIN known USING (word_id)
ORDER BY word_id;
