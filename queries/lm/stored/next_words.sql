-- The id by which a model knows a word that is spelt as in its corpus; NULL for NULL.
CREATE MACRO lx_lm_word_id(spelling, model) AS (
    SELECT CASE WHEN spelling IS NOT NULL THEN coalesce(lx_known.word_id, lx_model.unknown_id) END
    FROM lx_lm_model(model) AS lx_model
    LEFT JOIN (FROM lx_words AS lx_row WHERE lx_row.word = spelling) AS lx_known USING (corpus_id)
);

-- One row: the last two words of a context as (far_id, near_id). A context that begins with <s> starts a
-- sentence.
CREATE MACRO lx_lm_history(context, model) AS TABLE
SELECT lx_lm_word_id(lx_history[-2], model) AS far_id, lx_lm_word_id(lx_history[-1], model) AS near_id
FROM (
    SELECT
        -- The tokeniser takes <s> for a mark, and drops it.
        CASE WHEN starts_with(ltrim(lx_typed.text), '<s>') THEN ['<s>'] ELSE [] END
            || flatten(corpus_tokens(lx_typed.text, corpus := lx_model.corpus)) AS lx_history
    FROM (SELECT context::VARCHAR AS text) AS lx_typed, lx_lm_model(model) AS lx_model
);

-- The probability that a word comes next after a context, such as 'the price of'. Begin the context with <s>
-- for the start of a sentence; the word </s> ends one. An unknown word gets the probability of <unk>.
CREATE MACRO lm_probability(word, context := '', model := NULL) AS (
    WITH lx_question AS (
        SELECT lx_before.*, lx_lm_word_id(lx_corpus_word(word, lx_model.corpus_id), model) AS word_id
        FROM lx_lm_history(context, model) AS lx_before, lx_lm_model(model) AS lx_model
        WHERE word IS NOT NULL AND context IS NOT NULL
    )
    SELECT min(CASE WHEN lx_row.word_id = 0 THEN 0 ELSE lx_row.probability END)  -- nothing predicts <s>
    FROM lx_lm_probabilities('lx_question', lx_lm_model_id(model)) AS lx_row
);

-- The k likeliest words after a context: (word, probability). With k := NULL, all of them, which sum to 1.
CREATE MACRO lm_next_words(context := '', k := 10, model := NULL) AS TABLE
WITH lx_questions AS (
    SELECT lx_before.*, lx_word.*
    FROM lx_lm_history(context, model) AS lx_before, lx_lm_vocabulary(model) AS lx_word
    WHERE lx_word.word_id <> 0
)
SELECT lx_row.word, lx_row.probability
FROM lx_lm_probabilities('lx_questions', lx_lm_model_id(model)) AS lx_row
QUALIFY k IS NULL OR row_number() OVER (ORDER BY lx_row.probability DESC, lx_row.word) <= k
ORDER BY lx_row.probability DESC, lx_row.word;
