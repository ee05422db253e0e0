-- The rows of the table named `contexts`, each with the model's corpus_id and unknown_id, and the last two
-- words of its `text` as far_id and near_id. A text that begins with <s> starts a sentence.
CREATE MACRO lx_lm_history(contexts, model) AS TABLE
WITH lx_history AS (
    SELECT
        lx_typed.*,
        lx_model.corpus_id,
        lx_model.unknown_id,
        -- The tokeniser takes <s> for a mark, and drops it.
        CASE WHEN starts_with(ltrim(lx_typed.text), '<s>') THEN ['<s>'] ELSE [] END
            || flatten(corpus_tokens(lx_typed.text, corpus := lx_model.corpus)) AS words
    FROM query_table(contexts) AS lx_typed, lx_lm_model(model) AS lx_model
    WHERE lx_typed.text IS NOT NULL
)
SELECT
    lx_history.* EXCLUDE (text, words),
    CASE WHEN len(lx_history.words) > 1 THEN coalesce(lx_far.word_id, lx_history.unknown_id) END AS far_id,
    CASE WHEN len(lx_history.words) > 0 THEN coalesce(lx_near.word_id, lx_history.unknown_id) END AS near_id
FROM lx_history
LEFT JOIN lx_words AS lx_far ON lx_far.corpus_id = lx_history.corpus_id AND lx_far.word = lx_history.words[-2]
LEFT JOIN lx_words AS lx_near
    ON lx_near.corpus_id = lx_history.corpus_id AND lx_near.word = lx_history.words[-1];

-- The probability that a word comes next after a context, such as 'the price of'. Begin the context with <s>
-- for the start of a sentence; the word </s> ends one. An unknown word gets the probability of <unk>.
CREATE MACRO lm_probability(word, context := '', model := NULL) AS (
    WITH lx_its_corpus AS (
        SELECT lx_corpus.* FROM lx_corpora AS lx_corpus JOIN lx_lm_model(model) AS lx_model USING (corpus_id)
    ),
    lx_arguments (next, text) AS (SELECT lx_word_in(word, 'lx_its_corpus'), context::VARCHAR),
    lx_question AS (
        SELECT
            lx_before.far_id, lx_before.near_id, coalesce(lx_known.word_id, lx_before.unknown_id) AS word_id
        FROM lx_lm_history('lx_arguments', model) AS lx_before
        LEFT JOIN lx_words AS lx_known
            ON lx_known.corpus_id = lx_before.corpus_id AND lx_known.word = lx_before.next
        WHERE lx_before.next IS NOT NULL
    )
    SELECT min(CASE WHEN lx_row.word_id = 0 THEN 0 ELSE lx_row.probability END)  -- nothing predicts <s>
    FROM lx_lm_probabilities('lx_question', lx_lm_model_id(model)) AS lx_row
);

-- The k likeliest words after a context: (word, probability). With k := NULL, all of them, which sum to 1.
CREATE MACRO lm_next_words(context := '', k := 10, model := NULL) AS TABLE
WITH lx_arguments (text) AS (SELECT context::VARCHAR),
lx_questions AS (
    SELECT lx_before.far_id, lx_before.near_id, lx_word.*
    FROM lx_lm_history('lx_arguments', model) AS lx_before, lx_lm_vocabulary(model) AS lx_word
    WHERE lx_word.word_id <> 0
)
SELECT lx_row.word, lx_row.probability
FROM lx_lm_probabilities('lx_questions', lx_lm_model_id(model)) AS lx_row
QUALIFY k IS NULL OR row_number() OVER (ORDER BY lx_row.probability DESC, lx_row.word) <= k
ORDER BY lx_row.probability DESC, lx_row.word;
