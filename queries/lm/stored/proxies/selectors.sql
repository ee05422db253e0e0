-- One row per target and candidate, from the tables so named: (target, proxy, score), lower being
-- closer.
--
-- D(p || q), between the target's Good-Turing bigrams p and the proxy's unsmoothed ones q, is infinite. The
-- score is the skew divergence D(p || 0.99 q + 0.01 p) (Lee 1999). It is ln(100) if the two share no word,
-- and each word w that they share takes p(w) ln(1 + 99 q(w) / p(w)) off that.
CREATE MACRO lx_proxy_divergences(targets, candidates, in_corpus) AS TABLE
WITH lx_theirs AS NOT MATERIALIZED (FROM lx_proxy_followers(candidates, in_corpus)),
lx_ours AS (
    SELECT lx_row.source_id AS context, lx_row.word_id, lx_row.count
    FROM lx_proxy_followers(targets, in_corpus) AS lx_row
),
lx_needed AS (
    SELECT lx_target.word_id AS context, lx_follower.word_id
    FROM query_table(targets) AS lx_target, (SELECT DISTINCT lx_theirs.word_id FROM lx_theirs) AS lx_follower
),
lx_shared AS (
    SELECT
        lx_p.context, lx_theirs.source_id,
        sum(lx_p.baseline * ln(1 + 99 * lx_theirs.probability / lx_p.baseline)) AS overlap
    FROM lx_proxy_baseline('lx_needed', 'lx_ours', in_corpus, 'good_turing') AS lx_p
    JOIN lx_theirs USING (word_id)
    GROUP BY ALL
)
SELECT lx_target.word AS target, lx_candidate.word AS proxy, ln(100) - lx_shared.overlap AS score
FROM lx_shared
JOIN query_table(targets) AS lx_target ON lx_target.word_id = lx_shared.context
JOIN query_table(candidates) AS lx_candidate ON lx_candidate.word_id = lx_shared.source_id;

-- One row per target and candidate, from the tables so named: (target, proxy, score), the percentage by
-- which the proxy lowers the cross-validated Good-Turing perplexity after the target.
CREATE MACRO lx_proxy_training_gains(targets, candidates, in_corpus) AS TABLE
WITH lx_trials AS (FROM lx_proxy_trials(targets, in_corpus, 'good_turing')),
lx_matched AS (
    SELECT
        lx_trials.target_id,
        lx_theirs.source_id AS proxy_id,
        list({count: lx_trials.count, ratio: lx_theirs.probability / lx_trials.baseline}) AS matches
    FROM lx_trials JOIN lx_proxy_followers(candidates, in_corpus) AS lx_theirs USING (word_id)
    GROUP BY ALL
),
lx_totals AS (SELECT lx_trials.target_id, sum(lx_trials.count)::DOUBLE AS events FROM lx_trials GROUP BY ALL),
lx_weighted AS (
    SELECT
        lx_target.word AS target, lx_candidate.word AS proxy, lx_totals.events, lx_matched.matches,
        lx_proxy_weight(lx_totals.events, lx_matched.matches) AS weight
    FROM lx_totals
    JOIN query_table(targets) AS lx_target ON lx_target.word_id = lx_totals.target_id
    CROSS JOIN query_table(candidates) AS lx_candidate
    LEFT JOIN lx_matched
        ON lx_matched.target_id = lx_totals.target_id AND lx_matched.proxy_id = lx_candidate.word_id
)
SELECT
    lx_weighted.target, lx_weighted.proxy,
    lx_proxy_reduction(lx_weighted.weight, lx_weighted.events, lx_weighted.matches) AS score
FROM lx_weighted;

-- The rows of the table named `words` if the selector is this one, else none.
CREATE MACRO lx_if_selected(words, selector, this_one) AS TABLE
SELECT lx_row.*
FROM (SELECT 1 WHERE lx_choice('selector', selector, ['wordnet', 'kl', 'train_pp', 'random']) = this_one) AS lx_if,
    query_table(words) AS lx_row;

-- How a selector rates each candidate for each target: (target, proxy, score, closeness), the last being
-- higher for better proxies. `targets` and `candidates` name tables of (word_id, word); the candidates also
-- have `form`. A target's own inflections are left out.
CREATE MACRO lx_proxy_scores(
    targets, candidates, in_corpus, selector, measure, senses, ic, lexicon, seed, counts
) AS TABLE
WITH lx_same AS (FROM lx_proxy_inflections(targets, lx_lexicon_id(lexicon))),
lx_kl_targets AS NOT MATERIALIZED (FROM lx_if_selected(targets, selector, 'kl')),
lx_train_pp_targets AS NOT MATERIALIZED (FROM lx_if_selected(targets, selector, 'train_pp')),
lx_kl_candidates AS NOT MATERIALIZED (FROM lx_if_selected(candidates, selector, 'kl')),
lx_train_pp_candidates AS NOT MATERIALIZED (FROM lx_if_selected(candidates, selector, 'train_pp')),
lx_rated (target, proxy, score, closeness) AS (
    SELECT lx_a, lx_b, lx_score, lx_closeness(measure, lx_score)
    FROM (
        SELECT lx_a, lx_b, word_similarity(
            lx_a, lx_b, measure := measure, senses := senses, pos := 'n', ic := ic, lexicon := lexicon, counts := counts
        ) AS lx_score
        FROM (
            SELECT lx_target.word AS lx_a, lx_candidate.word AS lx_b
            FROM lx_if_selected(targets, selector, 'wordnet') AS lx_target, query_table(candidates) AS lx_candidate
        ) AS lx_couples
    ) AS lx_similar
    UNION ALL
    SELECT lx_row.*, -lx_row.score FROM lx_proxy_divergences('lx_kl_targets', 'lx_kl_candidates', in_corpus) AS lx_row
    UNION ALL
    SELECT lx_row.*, lx_row.score
    FROM lx_proxy_training_gains('lx_train_pp_targets', 'lx_train_pp_candidates', in_corpus) AS lx_row
    UNION ALL
    SELECT
        lx_target.word, lx_candidate.word,
        lx_shuffled(lx_args.lx_seed, lx_target.word || ' ' || lx_candidate.word) AS lx_drawn, lx_drawn
    FROM (VALUES (seed)) AS lx_args (lx_seed), lx_if_selected(targets, selector, 'random') AS lx_target,
        query_table(candidates) AS lx_candidate
)
-- Rounding lets scores that differ only by the order of a sum tie.
SELECT lx_rated.target, lx_rated.proxy, lx_rated.score, round(lx_rated.closeness, 10) AS closeness
FROM lx_rated
JOIN query_table(candidates) AS lx_candidate ON lx_candidate.word = lx_rated.proxy
LEFT JOIN lx_same ON lx_same.word = lx_rated.target AND lx_same.form = lx_candidate.form
WHERE lx_same.word IS NULL AND lx_rated.score IS NOT NULL;
