-- The rows of the table named `asked`, which has context and word_id, each with its `baseline` probability.
-- That is the corpus's bigram model, except that the contexts and their counts are those of the table named
-- `seen`: (context, word_id, count).
CREATE MACRO lx_proxy_baseline(asked, seen, in_corpus, method) AS TABLE
-- The unigrams are those of every corpus, so that a caller's rows share them whichever corpus each names.
WITH lx_alone AS (
    SELECT lx_own.corpus_id, lx_row.*
    FROM (FROM lx_corpora WHERE lx_corpora.sentences IS NOT NULL) AS lx_own,
        lx_lm_unigrams(lx_own.corpus_id, method, 2) AS lx_row
),
lx_corpus AS (FROM (VALUES (in_corpus)) AS lx_ids (corpus_id)),
lx_all_cuts AS (
    SELECT lx_row.*
    FROM (VALUES (in_corpus)) AS lx_ids (lx_within), (
        WITH lx_all_bigrams AS (FROM lx_lm_raw_counts(lx_ids.lx_within, 2)) FROM lx_lm_discounts('lx_all_bigrams', method)
    ) AS lx_row
),
lx_cuts AS (
    -- A count that no bigram of the whole corpus has takes the discount of the next below it.
    SELECT lx_size.count, coalesce(arg_max(lx_cut.discount, lx_cut.count), 0.5) AS discount
    FROM (SELECT DISTINCT lx_seen.count FROM query_table(seen) AS lx_seen) AS lx_size
    LEFT JOIN lx_all_cuts AS lx_cut ON lx_cut.count <= lx_size.count
    GROUP BY lx_size.count
),
lx_discounted AS (
    SELECT lx_seen.*, lx_seen.count - lx_cuts.discount AS kept, lx_alone.probability AS shorter
    FROM query_table(seen) AS lx_seen
    CROSS JOIN lx_corpus
    JOIN lx_alone USING (corpus_id, word_id)
    JOIN lx_cuts USING (count)
)
SELECT lx_question.*, lx_lm_share(lx_share, lx_discounted.kept, lx_alone.probability) AS baseline
FROM query_table(asked) AS lx_question
CROSS JOIN lx_corpus
JOIN lx_alone USING (corpus_id, word_id)
LEFT JOIN lx_discounted USING (context, word_id)
LEFT JOIN lx_lm_shares('lx_discounted', method) AS lx_share USING (context);

-- Ten-fold cross-validation of the bigrams that begin with the words of the table named `targets`. One row
-- per target, fold and word that follows it there: (target_id, word_id, count, baseline), the baseline being
-- the word's probability by the target's bigrams in the other nine folds. Folds hold whole documents.
CREATE MACRO lx_proxy_trials(targets, in_corpus, method) AS TABLE
WITH lx_running AS (
    SELECT
        lx_sentence.corpus_id,
        lx_part(lx_sentence, lx_corpus) % 10 AS fold,
        unnest(lx_sentence.tokens) AS target_id,
        unnest(lx_sentence.tokens[2:]) AS next_id
    FROM lx_sentences AS lx_sentence JOIN lx_corpora AS lx_corpus USING (corpus_id)
),
lx_held_out AS (
    SELECT
        lx_running.target_id,
        lx_running.target_id::BIGINT * 10 + lx_running.fold AS context,
        coalesce(lx_running.next_id, 1) AS word_id,
        count(*) AS count
    FROM (VALUES (in_corpus)) AS lx_ids (lx_corpus)
    CROSS JOIN query_table(targets) AS lx_target
    JOIN lx_running ON lx_running.corpus_id = lx_ids.lx_corpus AND lx_running.target_id = lx_target.word_id
    GROUP BY ALL
),
lx_kept_in AS (
    SELECT lx_fold.context, lx_held_out.word_id, sum(lx_held_out.count)::BIGINT AS count
    FROM (SELECT DISTINCT lx_held_out.target_id, lx_held_out.context FROM lx_held_out) AS lx_fold
    JOIN lx_held_out ON lx_held_out.target_id = lx_fold.target_id AND lx_held_out.context <> lx_fold.context
    GROUP BY ALL
)
SELECT lx_trial.* EXCLUDE (context)
FROM lx_proxy_baseline('lx_held_out', 'lx_kept_in', in_corpus, method) AS lx_trial;

-- The percentage by which (1 - weight) baseline + weight proxy lowers the baseline's perplexity on `events`
-- words. `matches` lists those to which the proxy gives any probability, as {count, ratio of proxy to
-- baseline}.
CREATE MACRO lx_proxy_reduction(weight, events, matches) AS 100 - 100 / (1 - weight) * exp(-coalesce(
    list_sum([lx_match.count * ln(1 + weight / (1 - weight) * lx_match.ratio) FOR lx_match IN matches]), 0
) / events);

-- The proxy's weight, lambda: the best of 0, 0.05, ... 0.95 on the cross-validation trials, shrunk toward 0.2
-- as if ten more trials had chosen that (Hoberman and Rosenfeld, section 3.1).
CREATE MACRO lx_proxy_weight(events, matches) AS (
    (list_grade_up([-lx_proxy_reduction(lx_step / 20, events, matches) FOR lx_step IN range(20)])[1] - 1) / 20
        * events
    + 0.2 * 10
) / (events + 10);
