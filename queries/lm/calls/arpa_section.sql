-- Writes a model's n-grams of length $n to $file as ARPA lines, and returns how many: log10 probability, the
-- words, and for a context its log10 back-off weight. By the format's custom, -99 stands for the logarithm of
-- 0.
COPY (
    WITH words AS (FROM lx_lm_vocabulary($model)),
    listed AS (
        SELECT context, word_id, probability FROM lx_lm_ngrams WHERE model_id = $model_id AND n = $n
        UNION ALL
        SELECT 0, 0, 0 WHERE $n = 1  -- <s> is never predicted, but it is a context
    ),
    backoffs AS (
        SELECT context, backoff FROM lx_lm_contexts WHERE model_id = $model_id AND n = $n + 1 AND $n < 3
    )
    SELECT concat_ws(
        chr(9),
        lx_lm_arpa_number(least(probability, 1)),
        concat_ws(' ', far.word, near.word, next.word),
        lx_lm_arpa_number(backoff)
    )
    FROM listed
    JOIN words AS next USING (word_id)
    LEFT JOIN words AS near ON near.word_id = lx_lm_near(listed.context)
    LEFT JOIN words AS far ON far.word_id = lx_lm_far(listed.context)
    LEFT JOIN backoffs ON backoffs.context = lx_lm_context(lx_lm_near(listed.context), listed.word_id)
    ORDER BY listed.context, listed.word_id
) TO $file (FORMAT csv, HEADER false, QUOTE '', ESCAPE '', USE_TMP_FILE false);
