-- One row per n-gram of a corpus, for one n up to 3: (context, word_id, count).
CREATE MACRO lx_lm_raw_counts(in_corpus, size) AS TABLE
SELECT 0::BIGINT AS context, lx_word.word_id, lx_word.count
FROM lx_words AS lx_word
WHERE size = 1 AND lx_word.corpus_id = in_corpus AND lx_word.word_id > 0
UNION ALL
SELECT
    CASE
        WHEN size = 2 THEN lx_lm_context(NULL, lx_ngram.word1_id)
        ELSE lx_lm_context(lx_ngram.word1_id, lx_ngram.word2_id)
    END,
    CASE WHEN size = 2 THEN lx_ngram.word2_id ELSE lx_ngram.word3_id END,
    lx_ngram.count
FROM lx_ngrams AS lx_ngram
WHERE size > 1 AND lx_ngram.corpus_id = in_corpus AND lx_ngram.n = size;

-- The counts that a model of order `top` estimates its n-grams from: (context, word_id, count). Below the
-- top, Kneser-Ney counts the distinct words that precede an n-gram, unless it starts with <s> and so has
-- none.
CREATE MACRO lx_lm_counts(in_corpus, method, top, size) AS TABLE
SELECT lx_raw.context, lx_raw.word_id, lx_raw.count
FROM lx_lm_raw_counts(in_corpus, size) AS lx_raw
WHERE method <> 'kneser_ney' OR size = top OR lx_raw.context = lx_lm_context(NULL, 0)
UNION ALL
SELECT lx_lm_shorter(lx_longer.context, size + 1), lx_longer.word_id, count(*)
FROM lx_lm_raw_counts(in_corpus, size + 1) AS lx_longer
WHERE method = 'kneser_ney' AND size < top
GROUP BY ALL;

-- How each context shares out its probability. `ngrams` names a table of (context, count, kept, shorter): the
-- count before and after discounting, and the word's probability in the shorter context. One row per context:
-- (context, divisor, blend, backoff). A seen word gets kept / divisor + blend * shorter; any other, backoff *
-- shorter.
--
-- Kneser-Ney spreads what discounting left over among all words. The others back off (Katz 1987), giving it
-- to the unseen words alone. A context with nothing left over is treated as having one more, unseen, event.
CREATE MACRO lx_lm_shares(ngrams, method) AS TABLE
WITH lx_sums AS (
    SELECT
        lx_ngram.context,
        sum(lx_ngram.count::DOUBLE) AS lx_total,
        sum(lx_ngram.kept) AS lx_kept,
        sum(lx_ngram.shorter) AS lx_covered
    FROM query_table(ngrams) AS lx_ngram
    GROUP BY lx_ngram.context
)
SELECT
    lx_sums.context,
    CASE WHEN method = 'kneser_ney' THEN 1 ELSE 1 - lx_covered END AS room,
    CASE
        WHEN method = 'ml' OR room < 1e-12 THEN lx_kept
        WHEN lx_kept > lx_total - 1e-6 THEN lx_kept + 1
        ELSE lx_total
    END AS divisor,
    CASE WHEN method = 'kneser_ney' THEN 1 - lx_kept / divisor ELSE 0 END AS blend,
    (1 - lx_kept / divisor) / greatest(room, 1e-12) AS backoff
FROM lx_sums;

-- The probability of a word from its row of lx_lm_shares; `kept` is NULL if the context never had the word.
CREATE MACRO lx_lm_share(share, kept, shorter) AS
    coalesce(kept / share.divisor + share.blend * shorter, share.backoff * shorter, shorter);

-- One row per word that a model can predict, <unk> included: (word_id, probability) with no context.
-- The distribution below it is the uniform one.
CREATE MACRO lx_lm_unigrams(in_corpus, method, top) AS TABLE
WITH lx_vocabulary AS (
    SELECT lx_word.word_id
    FROM lx_words AS lx_word
    WHERE lx_word.corpus_id = in_corpus AND lx_word.word_id > 0
    UNION
    SELECT lx_lm_unknown_id(in_corpus)
),
lx_uniform AS (SELECT 1 / count(*) AS shorter FROM lx_vocabulary),
lx_word_counts AS (FROM lx_lm_counts(in_corpus, method, top, 1)),
lx_words_seen AS (
    SELECT lx_word_counts.*, lx_word_counts.count - lx_cut.discount AS kept, lx_uniform.shorter
    FROM lx_word_counts JOIN lx_lm_discounts('lx_word_counts', method) AS lx_cut USING (count), lx_uniform
)
SELECT lx_vocabulary.word_id, lx_lm_share(lx_share, lx_words_seen.kept, lx_uniform.shorter) AS probability
FROM lx_vocabulary
LEFT JOIN lx_words_seen USING (word_id)
CROSS JOIN lx_lm_shares('lx_words_seen', method) AS lx_share
CROSS JOIN lx_uniform;

-- The id of <unk>: that of the corpus's own word, as in text whose rare words were replaced, else -1.
CREATE MACRO lx_lm_unknown_id(in_corpus) AS coalesce(
    (
        SELECT min(lx_word.word_id)
        FROM lx_words AS lx_word
        WHERE lx_word.corpus_id = in_corpus AND lx_word.word = '<unk>'
    ),
    -1
);
