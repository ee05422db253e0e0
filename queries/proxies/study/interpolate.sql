-- Interpolates the model $model_id, of method $method, with each of lx_mixes (Hoberman and Rosenfeld, section 3.1):
-- p(w | target) = (1 - weight) baseline(w | target) + weight mix(w), the weight being cross-validated in training.
-- Makes lx_mix_results, and returns one row per selector and target, with the percentage of test perplexity saved.
CREATE OR REPLACE TEMP TABLE lx_mix_results AS
WITH events AS (
    SELECT false AS testing, target_id, word_id, count, baseline FROM lx_proxy_trials('lx_targets', $corpus_id, $method)
    UNION ALL
    SELECT true, near_id, word_id, sum(count)::BIGINT, probability FROM lx_lm_probabilities('lx_test', $model_id) GROUP BY ALL
),
totals AS (
    SELECT target_id, sum(count::DOUBLE) FILTER (NOT testing) AS trials, sum(count::DOUBLE) FILTER (testing) AS tests
    FROM events
    GROUP BY target_id
    HAVING tests > 0
),
mixed AS (
    SELECT asked.target_id, mix_id, word_id, sum(share * probability) AS probability
    FROM (SELECT DISTINCT target_id, word_id FROM events) AS asked
    JOIN lx_proxy_followers('lx_candidates', $corpus_id) AS follower USING (word_id)
    JOIN lx_mixes ON lx_mixes.target_id = asked.target_id AND proxy_id = source_id
    GROUP BY ALL
),
matches AS (
    SELECT
        target_id, mix_id,
        list({count: count, ratio: probability / baseline}) FILTER (NOT testing) AS in_trials,
        list({count: count, ratio: probability / baseline}) FILTER (testing) AS in_tests
    FROM events JOIN mixed USING (target_id, word_id)
    GROUP BY target_id, mix_id
),
weighted AS (
    SELECT target_id, mix_id, tests, in_tests, coalesce(lx_proxy_weight(trials, in_trials), 0.2) AS weight
    FROM (SELECT DISTINCT target_id, mix_id FROM lx_mixes) JOIN totals USING (target_id) LEFT JOIN matches USING (target_id, mix_id)
)
SELECT target_id, mix_id, tests AS events, lx_proxy_reduction(weight, tests, in_tests) AS reduction FROM weighted;

SELECT selector, target_id, events, reduction FROM lx_selections JOIN lx_mix_results USING (target_id, mix_id);
