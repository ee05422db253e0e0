-- The spelling of each word id from -2 upward. Those that a model does not use are empty.
SELECT coalesce(word, '') AS word
FROM (SELECT unnest(range(-2, max(word_id) + 1)) AS word_id FROM lx_lm_vocabulary($model))
LEFT JOIN lx_lm_vocabulary($model) USING (word_id)
ORDER BY word_id;
