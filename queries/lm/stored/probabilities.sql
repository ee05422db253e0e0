-- The rows of the table named `events`, which has model_id, far_id, near_id and word_id, each with `own`: the
-- word's probability after the other two by the model's n-grams alone. As in an ARPA file, that is the longest
-- listed n-gram's, times the back-off weights of the longer contexts.
CREATE MACRO lx_lm_own_probabilities(events) AS TABLE
WITH lx_keyed AS (
    SELECT
        lx_row.*,
        lx_lm_context(NULL, lx_row.near_id) AS lx_one, lx_lm_context(lx_row.far_id, lx_row.near_id) AS lx_two
    FROM query_table(events) AS lx_row
),
-- Each large table is first cut down to the rows that are asked for, so that a short text reads little of it.
lx_bigram AS (
    FROM (SELECT DISTINCT lx_keyed.model_id, lx_one AS context, lx_keyed.word_id FROM lx_keyed) AS lx_key
    JOIN lx_lm_ngrams AS lx_row USING (model_id, context, word_id)
    WHERE lx_row.n = 2
),
lx_trigram AS (
    FROM (SELECT DISTINCT lx_keyed.model_id, lx_two AS context, lx_keyed.word_id FROM lx_keyed) AS lx_key
    JOIN lx_lm_ngrams AS lx_row USING (model_id, context, word_id)
    WHERE lx_row.n = 3
),
lx_two_words AS (
    FROM (SELECT DISTINCT lx_keyed.model_id, lx_two AS context FROM lx_keyed) AS lx_key
    JOIN lx_lm_contexts AS lx_row USING (model_id, context)
    WHERE lx_row.n = 3
)
SELECT
    lx_keyed.* EXCLUDE (lx_one, lx_two),
    coalesce(
        lx_trigram.probability,
        coalesce(lx_two_words.backoff, 1)
            * coalesce(lx_bigram.probability, coalesce(lx_one_word.backoff, 1) * lx_unigram.probability)
    ) AS own
FROM lx_keyed
LEFT JOIN lx_lm_ngrams AS lx_unigram
    ON lx_unigram.model_id = lx_keyed.model_id AND lx_unigram.n = 1 AND lx_unigram.word_id = lx_keyed.word_id
LEFT JOIN lx_lm_contexts AS lx_one_word
    ON lx_one_word.model_id = lx_keyed.model_id AND lx_one_word.n = 2 AND lx_one_word.context = lx_one
LEFT JOIN lx_bigram
    ON lx_bigram.model_id = lx_keyed.model_id AND lx_bigram.context = lx_one AND lx_bigram.word_id = lx_keyed.word_id
LEFT JOIN lx_two_words ON lx_two_words.model_id = lx_keyed.model_id AND lx_two_words.context = lx_two
LEFT JOIN lx_trigram
    ON lx_trigram.model_id = lx_keyed.model_id AND lx_trigram.context = lx_two AND lx_trigram.word_id = lx_keyed.word_id;

-- One row per distinct event in the table named `events` that follows a rare noun of a combined model: its
-- four ids, the noun's row of lx_lm_nouns, and the word's probability by the noun's `pool`, by its `proxy`
-- words, and by the `skip` from the word before the noun. The last two fall back on the pool.
CREATE MACRO lx_lm_borrowed_probabilities(events) AS TABLE
WITH lx_asked AS (
    SELECT DISTINCT lx_event.far_id, lx_event.near_id, lx_event.word_id, lx_noun.* EXCLUDE (word_id)
    FROM query_table(events) AS lx_event
    JOIN lx_lm_nouns AS lx_noun ON lx_noun.model_id = lx_event.model_id AND lx_noun.word_id = lx_event.near_id
),
lx_pooled AS (
    -- A word that follows none of the pool's nouns follows none of the proxies, which are among them.
    SELECT DISTINCT model_id, near_id, word_id, lx_follower.probability
    FROM lx_asked JOIN lx_lm_followers AS lx_follower USING (model_id, word_id)
    WHERE lx_follower.source_id = lx_asked.pool_id
),
lx_by_proxies AS (
    SELECT
        lx_pair.model_id, lx_pair.near_id, lx_pair.word_id,
        sum(lx_proxy.share * coalesce(lx_follower.probability, 0)) AS probability
    FROM lx_pooled AS lx_pair
    JOIN lx_lm_proxies AS lx_proxy ON lx_proxy.model_id = lx_pair.model_id AND lx_proxy.word_id = lx_pair.near_id
    LEFT JOIN lx_lm_followers AS lx_follower ON lx_follower.model_id = lx_pair.model_id
        AND lx_follower.source_id = lx_proxy.proxy_id AND lx_follower.word_id = lx_pair.word_id
    GROUP BY ALL
)
SELECT
    lx_asked.*,
    coalesce(lx_pooled.probability, 0) AS pool,
    coalesce(lx_by_proxies.probability, pool) AS proxy,
    coalesce(lx_lm_skips.probability, 0) + coalesce(lx_lm_skip_contexts.backoff, 1) * pool AS skip
FROM lx_asked
LEFT JOIN lx_by_proxies USING (model_id, near_id, word_id)
LEFT JOIN lx_pooled USING (model_id, near_id, word_id)
LEFT JOIN lx_lm_skips USING (model_id, far_id, word_id)
LEFT JOIN lx_lm_skip_contexts USING (model_id, far_id);

-- The rows of the table named `events`, each with the `probability` of word_id after far_id and near_id.
CREATE MACRO lx_lm_probabilities(events) AS TABLE
SELECT
    lx_scored.* EXCLUDE (own),
    coalesce(
        lx_mix.own_weight * lx_scored.own + lx_mix.pool_weight * lx_mix.pool
            + lx_mix.proxy_weight * lx_mix.proxy + lx_mix.skip_weight * lx_mix.skip,
        lx_scored.own
    ) AS probability
FROM lx_lm_own_probabilities(events) AS lx_scored
LEFT JOIN lx_lm_borrowed_probabilities(events) AS lx_mix
    ON lx_mix.model_id = lx_scored.model_id
    AND lx_mix.near_id = lx_scored.near_id
    AND lx_mix.word_id = lx_scored.word_id
    AND lx_mix.far_id IS NOT DISTINCT FROM lx_scored.far_id;

-- The same for one event. DuckDB works it out once for each distinct event among all of a caller's rows.
CREATE MACRO lx_lm_probability(in_model, far, near, predicted) AS (
    WITH lx_one_event (model_id, far_id, near_id, word_id) AS (VALUES (in_model, far, near, predicted))
    SELECT min(lx_row.probability) FROM lx_lm_probabilities('lx_one_event') AS lx_row
);

-- The natural logarithm, with ln(0) = -infinity on every version of DuckDB.
CREATE MACRO lx_lm_ln(probability) AS CASE WHEN probability = 0 THEN '-inf'::DOUBLE ELSE ln(probability) END;

-- A probability or back-off weight as an ARPA file writes it: log10, with -99 standing for that of 0.
CREATE MACRO lx_lm_arpa_number(factor) AS
    (CASE WHEN factor <= 0 THEN -99 ELSE log10(factor) END)::DECIMAL(9, 7)::VARCHAR;
