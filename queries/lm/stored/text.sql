-- One row per word and sentence end in a list of a text's words: (place, word, known, probability). `place`
-- rises through the text. What follows a sentence end follows a sentence start (0), and nothing before that.
--
-- DuckDB copies a caller's text into each row that is made from it, which takes the square of its length. It only
-- numbers a caller's list, as long as no CTE stands between the list and a subquery. So this file has few CTEs.
CREATE MACRO lx_lm_scored_words(words, in_model) AS TABLE
SELECT
    lx_event.place, lx_event.word, lx_event.known,
    lx_lm_probability(lx_id, lx_far_id, lx_near_id, lx_this_id) AS probability
FROM (
    SELECT
        lx_id, lx_token.place, lx_token.word, lx_this.word_id IS NOT NULL OR lx_token.word = '<unk>' AS known,
        CASE
            WHEN lx_token.near = '</s>' THEN NULL
            WHEN lx_token.far = '</s>' THEN 0
            ELSE coalesce(lx_far.word_id, lx_model.unknown_id)
        END AS lx_far_id,
        CASE WHEN lx_token.near = '</s>' THEN 0 ELSE coalesce(lx_near.word_id, lx_model.unknown_id) END AS lx_near_id,
        coalesce(lx_this.word_id, lx_model.unknown_id) AS lx_this_id
    FROM (
        SELECT
            lx_id, generate_subscripts(lx_list, 1) AS place, unnest(lx_list) AS word,
            unnest((['</s>'] || lx_list)[:-2]) AS near, unnest((['</s>', '</s>'] || lx_list)[:-3]) AS far
        FROM (VALUES (words, in_model)) AS lx_args (lx_list, lx_id)
    ) AS lx_token
    JOIN lx_lm_models AS lx_model ON lx_model.model_id = lx_id
    LEFT JOIN lx_words AS lx_this ON lx_this.corpus_id = lx_model.corpus_id AND lx_this.word = lx_token.word
    LEFT JOIN lx_words AS lx_near ON lx_near.corpus_id = lx_model.corpus_id AND lx_near.word = lx_token.near
    LEFT JOIN lx_words AS lx_far ON lx_far.corpus_id = lx_model.corpus_id AND lx_far.word = lx_token.far
    WHERE lx_token.word <> '</s>' OR lx_token.near <> '</s>'
) AS lx_event;

-- One row: a model's id, and a text's words, cut as the model's corpus was.
CREATE MACRO lx_lm_words(text, model) AS TABLE
SELECT lx_model.model_id AS lx_scorer, lx_word_stream(lx_args.lx_typed, lx_model.corpus) AS lx_stream
FROM (VALUES (text::VARCHAR)) AS lx_args (lx_typed), lx_lm_model(model) AS lx_model;

-- One row per word and sentence end of a text: (place, word, known, probability).
-- Example: FROM lm_word_scores('Oil prices rose.')
CREATE MACRO lm_word_scores(text, model := NULL) AS TABLE
SELECT row_number() OVER (ORDER BY lx_row.place) AS place, lx_row.word, lx_row.known, lx_row.probability
FROM lx_lm_words(text, model), lx_lm_scored_words(lx_stream, lx_scorer) AS lx_row
ORDER BY lx_row.place;

-- The natural logarithm of a text's probability, sentence ends included; NULL if it has no words.
-- Example: SELECT lm_score('Oil prices rose.')
CREATE MACRO lm_score(text, model := NULL) AS (
    SELECT (SELECT round(sum(lx_lm_ln(lx_row.probability)), 10) FROM lx_lm_scored_words(lx_stream, lx_scorer) AS lx_row)
    FROM lx_lm_words(text, model)
);

-- One row for a list of texts, such as (SELECT list(line) FROM my_lines): (perplexity, known_perplexity,
-- unknown_rate, words, sentences). Perplexity is exp(-mean ln p) over words and sentence ends, with unknown
-- words scored as <unk>; known_perplexity leaves them out.
-- Example: FROM lm_perplexity(['Oil prices rose.', 'The zebra did not.'])
CREATE MACRO lm_perplexity(texts, model := NULL) AS TABLE
WITH lx_scores AS (
    SELECT lx_row.known, lx_row.word = '</s>' AS ends, lx_row.probability
    FROM (
        -- The NULL makes a row of an empty list too, so that the model is checked.
        SELECT unnest(list_append(lx_texts, NULL)) AS lx_one_text, lx_called
        FROM (VALUES (texts::VARCHAR[], model::VARCHAR)) AS lx_args (lx_texts, lx_called)
    ) AS lx_given, lx_lm_words(lx_one_text, lx_called), lx_lm_scored_words(lx_stream, lx_scorer) AS lx_row
)
FROM lx_lm_perplexity('lx_scores');

-- The row of lm_perplexity for the table named `events`, which has known, ends and probability.
CREATE MACRO lx_lm_perplexity(events) AS TABLE
SELECT
    exp(-avg(lx_lm_ln(lx_row.probability))) AS perplexity,
    exp(-avg(lx_lm_ln(lx_row.probability)) FILTER (lx_row.known)) AS known_perplexity,
    count(*) FILTER (NOT lx_row.known) / nullif(count(*) FILTER (NOT lx_row.ends), 0) AS unknown_rate,
    count(*) FILTER (NOT lx_row.ends) AS words,
    count(*) FILTER (lx_row.ends) AS sentences
FROM query_table(events) AS lx_row;
