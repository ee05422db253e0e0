-- A model's n-grams of length $n as an ARPA file lists them: the log10 probability, the three word ids (-2
-- for none), and for a context its log10 back-off weight. The longest are no contexts, and are stored in
-- order.
WITH listed AS NOT MATERIALIZED (
    SELECT context, word_id, probability FROM lx_lm_ngrams WHERE model_id = $model_id AND n = $n
),
longest AS NOT MATERIALIZED (SELECT *, NULL::DOUBLE AS backoff FROM listed),
weighted AS NOT MATERIALIZED (
    SELECT entry.*, backoff
    FROM (FROM listed UNION ALL SELECT 0, 0, 0 WHERE $n = 1) AS entry  -- <s> is a context, never predicted
    LEFT JOIN (FROM lx_lm_contexts WHERE model_id = $model_id AND n = $n + 1) AS longer
        ON longer.context = lx_lm_context(lx_lm_near(entry.context), entry.word_id)
    ORDER BY entry.context, entry.word_id
)
SELECT
    lx_lm_arpa_number(least(probability, 1)) AS probability,
    lx_lm_far(context) AS far_id,
    lx_lm_near(context) AS near_id,
    word_id,
    coalesce(chr(9) || lx_lm_arpa_number(backoff), '') AS backoff
FROM query_table(CASE WHEN $n = $order AND $n > 1 THEN 'longest' ELSE 'weighted' END);
