-- A model's n-grams of length $n as an ARPA file lists them: the log10 probability, the three word ids (-2 for
-- none), and for a context its log10 back-off weight. The longest are no contexts, and are stored in order.
WITH listed AS NOT MATERIALIZED (
    SELECT context, word_id, probability FROM lx_lm_ngrams WHERE model_id = $model_id AND n = $n
    UNION ALL
    SELECT 0, 0, 0 WHERE $n = 1  -- <s> is never predicted, but it is a context
),
weighted AS (
    SELECT *, NULL::DOUBLE AS backoff FROM listed WHERE $n = $order
    UNION ALL
    (
        SELECT listed.*, backoff
        FROM listed
        LEFT JOIN (FROM lx_lm_contexts WHERE model_id = $model_id AND n = $n + 1) AS longer
            ON longer.context = lx_lm_context(lx_lm_near(listed.context), listed.word_id)
        WHERE $n < $order
        ORDER BY listed.context, listed.word_id
    )
)
SELECT
    lx_lm_arpa_number(least(probability, 1)) AS probability,
    lx_lm_far(context) AS far_id,
    lx_lm_near(context) AS near_id,
    word_id,
    coalesce(chr(9) || lx_lm_arpa_number(backoff), '') AS backoff
FROM weighted;
