-- One row per target: the percentage by which model $model_id lowers model $baseline_id's test perplexity
-- after it.
WITH baselines AS (
    SELECT * EXCLUDE (own), own AS baseline FROM lx_lm_own_probabilities('lx_test', $baseline_id)
)
SELECT
    near_id AS target_id,
    sum(count::DOUBLE) AS events,
    100 * (1 - exp(sum(count * ln(baseline / probability)) / events)) AS reduction
FROM lx_lm_probabilities('baselines', $model_id)
GROUP BY near_id;
