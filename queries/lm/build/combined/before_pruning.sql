-- Makes lx_unpruned: the whole distribution of a workspace's model after each of 40 places, drawn from the
-- corpus, where a rare noun stands.
CREATE TEMP TABLE lx_unpruned AS
WITH places AS (
    SELECT if(n = 3, word1_id, NULL) AS far_id, if(n = 3, word2_id, word1_id) AS near_id
    FROM lx_ngrams JOIN lx_lm_models USING (corpus_id)
    WHERE n = ngram_order AND near_id IN (SELECT word_id FROM lx_lm_nouns)
    ORDER BY lx_shuffled(0, [word1_id, word2_id, word3_id])
    LIMIT 40
),
events AS (SELECT DISTINCT model_id, far_id, near_id, word_id FROM places, lx_lm_ngrams WHERE n = 1)
SELECT * RENAME (probability AS exact) FROM lx_lm_probabilities('events');
