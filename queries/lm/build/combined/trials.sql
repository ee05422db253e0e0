-- Makes lx_mix_trials: each held-out event of lx_held_out, with its probability by the four parts of the
-- model. Words that the model never saw say nothing about the weights, and are left out.
CREATE OR REPLACE TEMP TABLE lx_mix_trials AS
WITH events AS (SELECT $model_id::INTEGER AS model_id, * FROM lx_held_out SEMI JOIN lx_words USING (word_id))
SELECT noun.band, noun.branch, event.count, event.own, borrowed.pool, borrowed.proxy, borrowed.skip
FROM lx_lm_own_probabilities('events') AS event
JOIN lx_lm_borrowed_probabilities('events') AS borrowed USING (far_id, near_id, word_id)
JOIN lx_mix_nouns AS noun ON noun.word_id = near_id;
