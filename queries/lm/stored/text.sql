-- One row per language model.
--   model: Its name.
--   corpus: The corpus that it was trained on.
--   method: ml, good_turing, simple_good_turing, kneser_ney or combined.
--   ngram_order: The length of its longest n-grams.
--   ngrams: How many n-grams it lists.
CREATE VIEW language_models AS
SELECT
    lx_model.name AS model, lx_corpus.name AS corpus, lx_model.method, lx_model.ngram_order,
    (SELECT count(*) FROM lx_lm_ngrams AS lx_row WHERE lx_row.model_id = lx_model.model_id) AS ngrams
FROM lx_lm_models AS lx_model JOIN lx_corpora AS lx_corpus USING (corpus_id)
ORDER BY lx_model.model_id;

-- The row of lx_lm_models for that name, with the name of its `corpus`.
CREATE MACRO lx_lm_model(model) AS TABLE
SELECT lx_model.*, lx_corpus.name AS corpus
FROM (SELECT lx_lm_model_id(model) AS model_id) AS lx_wanted
LEFT JOIN lx_lm_models AS lx_model USING (model_id)
LEFT JOIN lx_corpora AS lx_corpus USING (corpus_id);

-- One row per word that a model knows, with <s>, </s> and <unk>: (word_id, word).
CREATE MACRO lx_lm_vocabulary(model) AS TABLE
SELECT lx_word.word_id, lx_word.word FROM lx_words AS lx_word JOIN lx_lm_model(model) AS lx_model USING (corpus_id)
UNION ALL
SELECT -1, '<unk>' FROM lx_lm_model(model) AS lx_model WHERE lx_model.unknown_id = -1;

-- The rows of the table named `spelled`, which has the words far, near and word, each with `known` and the
-- `probability` of the last word after the others. far and near may be NULL; unknown words count as <unk>.
CREATE MACRO lx_lm_spelled_probabilities(spelled, model) AS TABLE
WITH lx_known AS (FROM lx_lm_vocabulary(model)),
lx_numbered AS (
    SELECT
        lx_event.*,
        if(lx_event.far IS NULL, NULL, coalesce(lx_far.word_id, lx_model.unknown_id)) AS far_id,
        if(lx_event.near IS NULL, NULL, coalesce(lx_near.word_id, lx_model.unknown_id)) AS near_id,
        coalesce(lx_next.word_id, lx_model.unknown_id) AS word_id,
        lx_next.word_id IS NOT NULL AS known
    FROM query_table(spelled) AS lx_event
    CROSS JOIN lx_lm_model(model) AS lx_model
    LEFT JOIN lx_known AS lx_far ON lx_far.word = lx_event.far
    LEFT JOIN lx_known AS lx_near ON lx_near.word = lx_event.near
    LEFT JOIN lx_known AS lx_next ON lx_next.word = lx_event.word AND lx_next.word_id <> 0
)
SELECT lx_row.* EXCLUDE (far_id, near_id, word_id) FROM lx_lm_probabilities('lx_numbered', lx_lm_model_id(model)) AS lx_row;

-- One row per word and sentence end of each `text` in the table named `texts`: the table's other columns, and
-- (sentence, place, word, known, probability). Text is cut into words as the model's corpus was.
CREATE MACRO lx_lm_text_probabilities(texts, model) AS TABLE
WITH lx_cut AS (
    SELECT lx_text.* EXCLUDE (text), corpus_tokens(lx_text.text, corpus := (SELECT lx_model.corpus FROM lx_lm_model(model) AS lx_model)) AS lx_lists
    FROM query_table(texts) AS lx_text
),
lx_lines AS (
    SELECT lx_cut.* EXCLUDE (lx_lists), unnest(lx_lists) AS lx_list, generate_subscripts(lx_lists, 1) AS sentence FROM lx_cut
),
lx_spelled AS (
    SELECT
        lx_lines.* EXCLUDE (lx_list),
        unnest(range(1, len(lx_list) + 2)) AS place,
        unnest([NULL, '<s>'] || lx_list[:-2]) AS far,
        unnest(['<s>'] || lx_list) AS near,
        unnest(lx_list || ['</s>']) AS word
    FROM lx_lines
)
SELECT lx_row.* EXCLUDE (far, near) FROM lx_lm_spelled_probabilities('lx_spelled', model) AS lx_row;

-- One row: the last two words of a context as (far, near). A context that begins with <s> starts a sentence.
CREATE MACRO lx_lm_history(context, model) AS TABLE
SELECT lx_history[-2] AS far, lx_history[-1] AS near
FROM (
    SELECT
        if(starts_with(ltrim(context), '<s>'), ['<s>'], [])
            || flatten(corpus_tokens(regexp_replace(context, '^\s*<s>', ''), corpus := lx_model.corpus)) AS lx_history
    FROM lx_lm_model(model) AS lx_model
);

-- The probability that a word comes next after a context, such as 'the price of'. Begin the context with <s> for
-- the start of a sentence; the word </s> ends one. An unknown word gets the probability of <unk>.
CREATE MACRO lm_probability(word, context := '', model := NULL) AS (
    WITH lx_question AS (
        SELECT lx_before.far, lx_before.near, lx_corpus_word(word, lx_model.corpus_id) AS word
        FROM lx_lm_history(context, model) AS lx_before, lx_lm_model(model) AS lx_model
        WHERE word IS NOT NULL AND context IS NOT NULL
    )
    SELECT min(lx_row.probability) FROM lx_lm_spelled_probabilities('lx_question', model) AS lx_row
);

-- The k likeliest words after a context: (word, probability). With k := NULL, all of them, which sum to 1.
CREATE MACRO lm_next_words(context := '', k := 10, model := NULL) AS TABLE
WITH lx_questions AS (
    SELECT lx_before.far, lx_before.near, lx_word.word
    FROM lx_lm_history(context, model) AS lx_before, lx_lm_vocabulary(model) AS lx_word
    WHERE lx_word.word_id <> 0
)
SELECT lx_row.word, lx_row.probability
FROM lx_lm_spelled_probabilities('lx_questions', model) AS lx_row
QUALIFY k IS NULL OR row_number() OVER (ORDER BY lx_row.probability DESC, lx_row.word) <= k
ORDER BY lx_row.probability DESC, lx_row.word;

-- One row per word and sentence end of a text: (sentence, place, word, known, probability).
CREATE MACRO lm_word_scores(text, model := NULL) AS TABLE
WITH lx_one_text AS (SELECT text::VARCHAR AS text)
SELECT lx_row.sentence, lx_row.place, lx_row.word, lx_row.known, lx_row.probability
FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row
ORDER BY lx_row.sentence, lx_row.place;

-- The natural logarithm of a text's probability, sentence ends included; NULL if it has no words.
CREATE MACRO lm_score(text, model := NULL) AS (
    WITH lx_one_text AS (SELECT text::VARCHAR AS text)
    SELECT sum(lx_lm_ln(lx_row.probability)) FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row
);

-- One row for a list of texts, such as (SELECT list(line) FROM my_lines): (perplexity, known_perplexity,
-- unknown_rate, words, sentences). Perplexity is exp(-mean ln p) over words and sentence ends, with unknown words
-- scored as <unk>; known_perplexity leaves them out.
CREATE MACRO lm_perplexity(texts, model := NULL) AS TABLE
WITH lx_given AS (SELECT unnest(texts)::VARCHAR AS text)
FROM lx_lm_perplexity('lx_given', model);

-- lm_perplexity for the column `text` of the table named `texts`.
CREATE MACRO lx_lm_perplexity(texts, model) AS TABLE
SELECT
    exp(-avg(lx_lm_ln(lx_row.probability))) AS perplexity,
    exp(-avg(lx_lm_ln(lx_row.probability)) FILTER (lx_row.known)) AS known_perplexity,
    count(*) FILTER (NOT lx_row.known) / nullif(count(*) FILTER (lx_row.place > 1), 0) AS unknown_rate,
    count(*) FILTER (lx_row.place > 1) AS words,
    count(*) FILTER (lx_row.place = 1) AS sentences
FROM lx_lm_text_probabilities(texts, model) AS lx_row;
