-- Interpolates the model $model_id, of method $method, with each of lx_mixes (Hoberman and Rosenfeld, 3.1):
-- p(w | target) = (1 - weight) baseline(w | target) + weight mix(w), with the weight cross-validated in
-- training. Makes lx_mix_results, and returns one row per selector and target, with the percentage of test
-- perplexity saved.
CREATE OR REPLACE TEMP TABLE lx_mix_events AS
WITH tested AS (SELECT $model_id::INTEGER AS model_id, * FROM lx_test)
SELECT false AS testing, target_id, word_id, count, baseline
FROM lx_proxy_trials('lx_targets', $corpus_id, $method)
UNION ALL
SELECT true, near_id, word_id, sum(count)::BIGINT, probability
FROM lx_lm_probabilities('tested')
GROUP BY ALL;

-- A table of its own, or the planner pairs every mix with all that follows its proxies.
CREATE OR REPLACE TEMP TABLE lx_mix_offers AS
SELECT target_id, source_id AS proxy_id, word_id, probability
FROM (SELECT DISTINCT target_id, word_id FROM lx_mix_events)
JOIN lx_proxy_followers('lx_candidates', $corpus_id) USING (word_id);

CREATE OR REPLACE TEMP TABLE lx_mix_offers AS
SELECT target_id, mix_id, word_id, sum(share * probability) AS probability
FROM lx_mix_offers JOIN lx_mixes USING (target_id, proxy_id)
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE lx_mix_results AS
WITH totals AS (
    SELECT
        target_id,
        sum(count::DOUBLE) FILTER (NOT testing) AS trials,
        sum(count::DOUBLE) FILTER (testing) AS tests
    FROM lx_mix_events
    GROUP BY target_id
    HAVING tests > 0
),
matches AS (
    SELECT
        target_id, mix_id,
        list({count: count, ratio: probability / baseline}) FILTER (NOT testing) AS in_trials,
        list({count: count, ratio: probability / baseline}) FILTER (testing) AS in_tests
    FROM lx_mix_events JOIN lx_mix_offers USING (target_id, word_id)
    GROUP BY target_id, mix_id
),
weighted AS (
    SELECT target_id, mix_id, tests, in_tests, coalesce(lx_proxy_weight(trials, in_trials), 0.2) AS weight
    FROM (SELECT DISTINCT target_id, mix_id FROM lx_mixes)
    JOIN totals USING (target_id)
    LEFT JOIN matches USING (target_id, mix_id)
)
SELECT target_id, mix_id, tests AS events, lx_proxy_reduction(weight, tests, in_tests) AS reduction
FROM weighted;

DROP TABLE lx_mix_offers;

SELECT selector, target_id, events, reduction
FROM lx_selections
JOIN lx_mix_results USING (target_id, mix_id);
