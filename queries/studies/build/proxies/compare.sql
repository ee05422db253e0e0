-- One row per target: the percentage by which model $model_id lowers model $baseline_id's test perplexity
-- after it.
WITH tested AS (SELECT $baseline_id::INTEGER AS model_id, * FROM lx_test),
baselines AS (
    SELECT * REPLACE ($model_id::INTEGER AS model_id) RENAME (own AS baseline) FROM lx_lm_own_probabilities('tested')
)
SELECT
    near_id AS target_id,
    sum(count::DOUBLE) AS events,
    100 * (1 - exp(sum(count * ln(baseline / probability)) / events)) AS reduction
FROM lx_lm_probabilities('baselines')
GROUP BY near_id;
