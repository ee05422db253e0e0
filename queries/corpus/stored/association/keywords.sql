-- The `k` words most typical of a corpus as against a reference corpus: word, score, count,
-- reference_count, and log_ratio, the logarithm of the ratio of its rates (with a count of 0 taken as 1/2).
-- The table is of running words: this word or another, by this corpus or the reference. If only one of
-- the two was folded or lemmatised, the other's words are treated likewise before they are compared.
CREATE MACRO keywords(
    corpus, reference, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3, lexicon := NULL
) AS TABLE
WITH lx_both AS MATERIALIZED (
    SELECT lx_corpora.*, lx_roles.is_own, bool_or(lx_corpora.fold_case) OVER () AS either_folds
    FROM (
        SELECT lx_corpus_id(corpus), true UNION ALL SELECT lx_corpus_id(reference), false
    ) AS lx_roles (corpus_id, is_own)
    JOIN lx_corpora USING (corpus_id)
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
        END AS word,
        CASE WHEN lx_both.is_own THEN lx_words.count ELSE 0 END AS own,
        lx_words.count - own AS other
    FROM lx_words
    JOIN lx_both USING (corpus_id)
    LEFT JOIN lx_lemma ON lx_lemma.form = lower(lx_words.word)
    WHERE lx_words.word_id > 1
),
lx_tables AS (
    SELECT
        lx_spelt.word,
        sum(lx_spelt.own)::BIGINT AS o11,
        sum(lx_spelt.other)::BIGINT AS o12,
        (sum(sum(lx_spelt.own)) OVER () - o11)::BIGINT AS o21,
        (sum(sum(lx_spelt.other)) OVER () - o12)::BIGINT AS o22
    FROM lx_spelt
    GROUP BY lx_spelt.word
    QUALIFY o11 >= greatest(min_count, 1)
),
lx_wanted AS (FROM lx_of_pos('lx_tables', pos, lexicon))
SELECT
    lx_ranked.word, lx_ranked.score, lx_ranked.o11 AS count, lx_ranked.o12 AS reference_count,
    ln(o11 / (o11 + o21) * (o12 + o22) / greatest(o12, 0.5)) AS log_ratio
FROM lx_scored('lx_wanted', measure) AS lx_ranked
WHERE lx_ranked.o11 > lx_ranked.expected
ORDER BY lx_ranked.strength DESC NULLS LAST, lx_ranked.o11 DESC, lx_ranked.word
LIMIT k;
