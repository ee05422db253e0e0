-- What a model lists for n-grams of length `size`, of those in the table named `keys`, which has context and
-- word_id. One row per distinct key whose context is listed: (context, word_id, backoff, probability), the
-- last NULL if the n-gram is not. The keys pass through a list so that the planner takes them to be few, and
-- reads only the parts of the model that hold them.
CREATE MACRO lx_lm_look_up(keys, in_model, size) AS TABLE
WITH lx_few AS (
    SELECT unnest(list(lx_key), recursive := true)
    FROM (SELECT DISTINCT lx_any.context, lx_any.word_id FROM query_table(keys) AS lx_any) AS lx_key
),
lx_listed AS (
    SELECT lx_row.context, lx_row.word_id, lx_row.probability
    FROM lx_few JOIN lx_lm_ngrams AS lx_row USING (context, word_id)
    WHERE lx_row.model_id = in_model AND lx_row.n = size
)
SELECT lx_few.context, lx_few.word_id, lx_row.backoff, lx_listed.probability
FROM lx_few JOIN lx_lm_contexts AS lx_row USING (context) LEFT JOIN lx_listed USING (context, word_id)
WHERE lx_row.model_id = in_model AND lx_row.n = size;

-- The rows of the table named `events`, which has far_id, near_id and word_id, each with `own`: the word's
-- probability after the other two by the model's n-grams alone, backing off as an ARPA file does.
CREATE MACRO lx_lm_own_probabilities(events, in_model) AS TABLE
WITH lx_unigram AS (
    -- Through a list for the same reason as the keys of lx_lm_look_up.
    SELECT unnest(list({word_id: lx_row.word_id, probability: lx_row.probability}), recursive := true)
    FROM lx_lm_ngrams AS lx_row
    WHERE lx_row.model_id = in_model AND lx_row.n = 1
),
lx_bigram_keys AS (
    SELECT lx_lm_context(NULL, lx_event.near_id) AS context, lx_event.word_id
    FROM query_table(events) AS lx_event
),
lx_trigram_keys AS (
    SELECT lx_lm_context(lx_event.far_id, lx_event.near_id) AS context, lx_event.word_id
    FROM query_table(events) AS lx_event
)
SELECT
    lx_event.*,
    coalesce(
        lx_trigram.probability,
        coalesce(lx_trigram.backoff, 1)
            * coalesce(lx_bigram.probability, coalesce(lx_bigram.backoff, 1) * lx_unigram.probability)
    ) AS own
FROM query_table(events) AS lx_event
LEFT JOIN lx_unigram ON lx_unigram.word_id = lx_event.word_id
LEFT JOIN lx_lm_look_up('lx_bigram_keys', in_model, 2) AS lx_bigram
    ON lx_bigram.context = lx_lm_context(NULL, lx_event.near_id) AND lx_bigram.word_id = lx_event.word_id
LEFT JOIN lx_lm_look_up('lx_trigram_keys', in_model, 3) AS lx_trigram
    ON lx_trigram.context = lx_lm_context(lx_event.far_id, lx_event.near_id)
        AND lx_trigram.word_id = lx_event.word_id;

-- One row per distinct event in the table named `events` that follows a rare noun of a combined model: its
-- three ids, the noun's row of lx_lm_nouns, and the word's probability by the noun's `pool`, by its `proxy`
-- words, and by the `skip` from the word before the noun. The last two fall back on the pool.
CREATE MACRO lx_lm_borrowed_probabilities(events, in_model) AS TABLE
WITH lx_asked AS (
    SELECT DISTINCT lx_event.far_id, lx_event.near_id, lx_event.word_id, lx_noun.* EXCLUDE (model_id, word_id)
    FROM query_table(events) AS lx_event
    JOIN lx_lm_nouns AS lx_noun ON lx_noun.model_id = in_model AND lx_noun.word_id = lx_event.near_id
),
lx_following AS NOT MATERIALIZED (FROM lx_lm_followers AS lx_row WHERE lx_row.model_id = in_model),
lx_pooled AS (
    -- A word that follows none of the pool's nouns follows none of the proxies, which are among them.
    SELECT DISTINCT lx_asked.near_id, lx_asked.word_id, lx_following.probability
    FROM lx_asked
    JOIN lx_following ON lx_following.source_id = lx_asked.pool_id AND lx_following.word_id = lx_asked.word_id
),
lx_by_proxies AS (
    SELECT
        lx_pair.near_id, lx_pair.word_id,
        sum(lx_proxy.share * coalesce(lx_following.probability, 0)) AS probability
    FROM lx_pooled AS lx_pair
    JOIN lx_lm_proxies AS lx_proxy ON lx_proxy.model_id = in_model AND lx_proxy.word_id = lx_pair.near_id
    LEFT JOIN lx_following
        ON lx_following.source_id = lx_proxy.proxy_id AND lx_following.word_id = lx_pair.word_id
    GROUP BY ALL
)
SELECT
    lx_asked.*,
    coalesce(lx_pool.probability, 0) AS pool,
    coalesce(lx_by_proxies.probability, pool) AS proxy,
    coalesce(lx_skip.probability, 0) + coalesce(lx_skipped.backoff, 1) * pool AS skip
FROM lx_asked
LEFT JOIN lx_by_proxies
    ON lx_by_proxies.near_id = lx_asked.near_id AND lx_by_proxies.word_id = lx_asked.word_id
LEFT JOIN lx_pooled AS lx_pool ON lx_pool.near_id = lx_asked.near_id AND lx_pool.word_id = lx_asked.word_id
LEFT JOIN (FROM lx_lm_skips AS lx_row WHERE lx_row.model_id = in_model) AS lx_skip
    ON lx_skip.far_id = lx_asked.far_id AND lx_skip.word_id = lx_asked.word_id
LEFT JOIN (FROM lx_lm_skip_contexts AS lx_row WHERE lx_row.model_id = in_model) AS lx_skipped
    ON lx_skipped.far_id = lx_asked.far_id;

-- The rows of the table named `events`, each with the `probability` of word_id after far_id and near_id.
CREATE MACRO lx_lm_probabilities(events, in_model) AS TABLE
SELECT
    lx_scored.* EXCLUDE (own),
    coalesce(
        lx_mix.own_weight * lx_scored.own + lx_mix.pool_weight * lx_mix.pool
            + lx_mix.proxy_weight * lx_mix.proxy + lx_mix.skip_weight * lx_mix.skip,
        lx_scored.own
    ) AS probability
FROM lx_lm_own_probabilities(events, in_model) AS lx_scored
LEFT JOIN lx_lm_borrowed_probabilities(events, in_model) AS lx_mix
    ON lx_mix.near_id = lx_scored.near_id
    AND lx_mix.word_id = lx_scored.word_id
    AND lx_mix.far_id IS NOT DISTINCT FROM lx_scored.far_id;

-- The natural logarithm, with ln(0) = -infinity on every version of DuckDB.
CREATE MACRO lx_lm_ln(probability) AS CASE WHEN probability = 0 THEN '-inf'::DOUBLE ELSE ln(probability) END;

-- A probability or back-off weight as an ARPA file writes it: log10, with -99 standing for that of 0.
CREATE MACRO lx_lm_arpa_number(factor) AS
    (CASE WHEN factor <= 0 THEN -99 ELSE log10(factor) END)::DECIMAL(9, 7)::VARCHAR;
