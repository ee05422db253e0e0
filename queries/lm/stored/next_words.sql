-- One row, unless the context is NULL: the model's model_id, corpus_id and unknown_id, and the context's last two
-- words as far_id and near_id. A context that begins with <s> starts a sentence.
CREATE MACRO lx_lm_history(context, model) AS TABLE
WITH lx_history AS (
    SELECT
        lx_model.model_id, lx_model.corpus_id, lx_model.unknown_id,
        -- The tokeniser takes <s> for a mark, and drops it.
        CASE WHEN starts_with(ltrim(lx_args.lx_typed), '<s>') THEN ['<s>'] ELSE [] END
            || flatten(corpus_tokens(lx_args.lx_typed, corpus := lx_model.corpus)) AS words
    FROM (VALUES (context::VARCHAR)) AS lx_args (lx_typed), lx_lm_model(model) AS lx_model
    WHERE lx_args.lx_typed IS NOT NULL
)
SELECT
    lx_history.* EXCLUDE (words),
    CASE WHEN len(lx_history.words) > 1 THEN coalesce(lx_far.word_id, lx_history.unknown_id) END AS far_id,
    CASE WHEN len(lx_history.words) > 0 THEN coalesce(lx_near.word_id, lx_history.unknown_id) END AS near_id
FROM lx_history
LEFT JOIN lx_words AS lx_far ON lx_far.corpus_id = lx_history.corpus_id AND lx_far.word = lx_history.words[-2]
LEFT JOIN lx_words AS lx_near
    ON lx_near.corpus_id = lx_history.corpus_id AND lx_near.word = lx_history.words[-1];

-- The probability that a word comes next after a context, such as 'the price of'. Begin the context with <s>
-- for the start of a sentence; the word </s> ends one. An unknown word gets the probability of <unk>.
-- Example: SELECT lm_probability('oil', 'the price of')
CREATE MACRO lm_probability(word, context := '', model := NULL) AS (
    WITH lx_question AS (
        SELECT lx_before.*, coalesce(lx_word_id(lx_args.lx_next, lx_before.corpus_id), lx_before.unknown_id) AS word_id
        FROM (VALUES (word::VARCHAR)) AS lx_args (lx_next), lx_lm_history(context, model) AS lx_before
        WHERE lx_args.lx_next IS NOT NULL
    )
    SELECT min(CASE WHEN lx_row.word_id = 0 THEN 0 ELSE lx_row.probability END)  -- nothing predicts <s>
    FROM lx_lm_probabilities('lx_question') AS lx_row
);

-- The k likeliest words after a context: (word, probability). With k := NULL, all of them, which sum to 1.
--
-- Only the words that the model lists after this context, and the commonest of the others, need be scored: the
-- others' probabilities are their unigrams' times one factor. If that is 0 they tie, and spelling decides.
-- Example: FROM lm_next_words('the price of', k := 5)
CREATE MACRO lm_next_words(context := '', k := 10, model := NULL) AS TABLE
WITH lx_before AS (
    FROM (VALUES (lx_at_most('k', k))) AS lx_args (lx_k), lx_lm_history(context, model)
),
lx_listed AS (
    SELECT lx_row.word_id
    FROM lx_before
    JOIN lx_lm_ngrams AS lx_row
        ON lx_row.model_id = lx_before.model_id AND lx_row.context = lx_lm_context(NULL, lx_before.near_id)
    WHERE lx_row.n = 2  -- whatever ends a trigram ends a bigram too
    UNION
    SELECT lx_row.word_id
    FROM lx_before
    JOIN lx_lm_nouns AS lx_noun ON lx_noun.model_id = lx_before.model_id AND lx_noun.word_id = lx_before.near_id
    JOIN lx_lm_followers AS lx_row ON lx_row.model_id = lx_noun.model_id AND lx_row.source_id = lx_noun.pool_id
    UNION
    SELECT lx_row.word_id
    FROM lx_before
    JOIN lx_lm_nouns AS lx_noun ON lx_noun.model_id = lx_before.model_id AND lx_noun.word_id = lx_before.near_id
    JOIN lx_lm_skips AS lx_row ON lx_row.model_id = lx_noun.model_id AND lx_row.far_id = lx_before.far_id
),
lx_ranked AS (
    SELECT model_id, word_id, least(
        row_number() OVER (PARTITION BY model_id ORDER BY lx_row.probability DESC, lx_lm_vocabulary.word),
        row_number() OVER (PARTITION BY model_id ORDER BY lx_lm_vocabulary.word)
    ) AS place
    FROM lx_lm_ngrams AS lx_row JOIN lx_lm_vocabulary USING (model_id, word_id)
    WHERE lx_row.n = 1
),
lx_questions AS (
    FROM lx_before, (
        FROM lx_listed
        UNION
        SELECT lx_ranked.word_id
        FROM (SELECT *, lx_k::HUGEINT + (SELECT count(*) FROM lx_listed) AS needed FROM lx_before) AS lx_enough
        JOIN lx_ranked ON lx_ranked.model_id = lx_enough.model_id AND lx_ranked.place <= lx_enough.needed
    ) AS lx_likely
)
SELECT lx_lm_vocabulary.word, lx_row.probability
FROM lx_lm_probabilities('lx_questions') AS lx_row JOIN lx_lm_vocabulary USING (model_id, word_id)
QUALIFY row_number() OVER (ORDER BY lx_row.probability DESC, lx_lm_vocabulary.word) <= lx_k
ORDER BY lx_row.probability DESC, lx_lm_vocabulary.word;
