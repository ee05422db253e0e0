-- The probability of each word of a text.
FROM lm_word_scores($text, model := $model);
