-- Stores a model's probabilities of single words.
INSERT INTO lx_lm_ngrams
SELECT $model_id, 1, 0, word_id, probability
FROM lx_lm_unigrams($corpus_id, $method, $order)
ORDER BY word_id;
