-- The `k` words most typical of a corpus as against a reference corpus: word, score, count,
-- reference_count, and log_ratio, the logarithm of the ratio of its rates (with a count of 0 taken as 1/2).
-- The table is of running words: this word or another, by this corpus or the reference. If only one of
-- the two was folded or lemmatised, the other's words are treated likewise before they are compared.
CREATE MACRO keywords(
    corpus, reference, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3, lexicon := NULL
) AS TABLE
WITH lx_both AS MATERIALIZED (
    SELECT lx_corpora.*, lx_roles.lx_is_own, bool_or(lx_corpora.fold_case) OVER () AS either_folds
    FROM (
        SELECT unnest(lx_ids) AS lx_id, unnest([true, false]) AS lx_is_own
        FROM (VALUES ([lx_corpus_id(corpus), lx_corpus_id(reference)], lx_association_measure(measure)))
            AS lx_compared (lx_ids, lx_by)
        WHERE lx_by IS NOT NULL
    ) AS lx_roles
    LEFT JOIN lx_corpora ON lx_corpora.corpus_id = lx_roles.lx_id
),
lx_lemma AS (
    SELECT lx_corpus_lemmas.form, min(lx_corpus_lemmas.lemma) AS lemma
    FROM lx_corpus_lemmas JOIN lx_both USING (corpus_id)
    GROUP BY lx_corpus_lemmas.form
),
lx_spelt AS (
    SELECT
        CASE
            WHEN NOT lx_both.lemmatize AND lx_lemma.lemma IS NOT NULL THEN lx_lemma.lemma
            WHEN lx_both.either_folds THEN lower(lx_words.word)
            ELSE lx_words.word
        END AS lx_word,
        CASE WHEN lx_both.lx_is_own THEN lx_words.count ELSE 0 END AS lx_own,
        lx_words.count - lx_own AS lx_other
    FROM lx_words
    JOIN lx_both USING (corpus_id)
    LEFT JOIN lx_lemma ON lx_lemma.form = lower(lx_words.word)
    WHERE lx_words.word_id > 1
),
lx_tables AS (
    SELECT
        lx_word, lx_word AS lx_tie, sum(lx_own)::BIGINT AS lx_o11, sum(lx_other)::BIGINT AS lx_o12,
        (sum(sum(lx_own)) OVER () - lx_o11)::BIGINT AS lx_o21,
        (sum(sum(lx_other)) OVER () - lx_o12)::BIGINT AS lx_o22
    FROM lx_spelt
    GROUP BY lx_word
),
lx_typical AS (FROM lx_tables WHERE lx_o11 >= greatest(min_count, 1) AND lx_excess(lx_o11, lx_o12, lx_o21, lx_o22) > 0),
lx_wanted AS (FROM lx_of_pos('lx_typical', pos, lexicon)),
lx_best AS (FROM lx_most_associated('lx_wanted', measure, k))
SELECT
    lx_word AS word, lx_score AS score, lx_o11 AS count, lx_o12 AS reference_count,
    ln(lx_o11 / (lx_o11 + lx_o21) * (lx_o12 + lx_o22) / greatest(lx_o12, 0.5)) AS log_ratio
FROM lx_best
ORDER BY lx_rank;
