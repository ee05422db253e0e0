-- One row per word and sentence end of each (position, text) in the table named `texts`: (position, place,
-- word_id, unknown), `place` rising through a text. Text is cut as the model's corpus was. As in loading, the
-- regular expressions see each distinct chunk once, except where lemmas or phrases need the whole text.
CREATE MACRO lx_lm_stream(texts, model) AS TABLE
WITH lx_rules AS (
    SELECT lx_corpus.*, lx_model.unknown_id, lx_corpus.lemmatize OR lx_corpus.phrases AS rewritten
    FROM lx_lm_model(model) AS lx_model LEFT JOIN lx_corpora AS lx_corpus USING (corpus_id)
),
lx_cut AS (
    SELECT lx_text.position, lx_chunks(lx_text.text, lx_rules.tokenized) AS chunks
    FROM query_table(texts) AS lx_text, lx_rules
    WHERE NOT lx_rules.rewritten
    UNION ALL
    SELECT lx_slow.position, lx_word_stream(lx_slow.text, lx_slow.name)
    FROM (
        SELECT lx_text.*, lx_rules.name FROM query_table(texts) AS lx_text, lx_rules WHERE lx_rules.rewritten
    ) AS lx_slow
),
lx_running AS (
    SELECT lx_cut.position, unnest(range(len(lx_cut.chunks))) AS place, unnest(lx_cut.chunks) AS chunk
    FROM lx_cut
),
lx_split AS (
    SELECT lx_distinct.chunk, lx_chunk_words(
        lx_distinct.chunk, lx_rules.tokenized OR lx_rules.rewritten, lx_rules.fold_case, lx_rules.punctuation
    ) AS words
    FROM (SELECT DISTINCT lx_running.chunk FROM lx_running) AS lx_distinct, lx_rules
),
lx_pieces AS (
    SELECT lx_split.chunk, unnest(range(len(lx_split.words))) AS piece, unnest(lx_split.words) AS word
    FROM lx_split
),
lx_numbered AS (
    SELECT
        lx_pieces.chunk, lx_pieces.piece,
        coalesce(lx_known.word_id, lx_rules.unknown_id) AS word_id,
        CASE WHEN lx_known.word_id IS NULL THEN lx_pieces.word END AS unknown
    FROM lx_pieces LEFT JOIN lx_lm_vocabulary(model) AS lx_known USING (word) CROSS JOIN lx_rules
)
SELECT
    lx_running.position, (lx_running.place << 32) + lx_numbered.piece AS place,
    lx_numbered.word_id, lx_numbered.unknown
FROM lx_running JOIN lx_numbered USING (chunk);

-- One row per word and sentence end in the table named `texts`: (position, place, word_id, unknown,
-- probability). `unknown` is the spelling of a word that the model lacks and so scores as <unk>.
CREATE MACRO lx_lm_text_probabilities(texts, model) AS TABLE
WITH lx_lagged AS (
    SELECT
        lx_token.*, lag(lx_token.word_id, 1, 1) OVER lx_order AS lx_one_back,
        lag(lx_token.word_id, 2, 1) OVER lx_order AS lx_two_back
    FROM lx_lm_stream(texts, model) AS lx_token
    WINDOW lx_order AS (PARTITION BY lx_token.position ORDER BY lx_token.place)
),
lx_text_events AS (
    -- What follows a sentence end (1) follows a sentence start (0), and nothing before that.
    SELECT
        lx_lagged.* EXCLUDE (lx_one_back, lx_two_back),
        CASE WHEN lx_one_back = 1 THEN NULL WHEN lx_two_back = 1 THEN 0 ELSE lx_two_back END AS far_id,
        CASE WHEN lx_one_back = 1 THEN 0 ELSE lx_one_back END AS near_id
    FROM lx_lagged
    WHERE lx_lagged.word_id <> 1 OR lx_one_back <> 1
)
FROM lx_lm_probabilities('lx_text_events', lx_lm_model_id(model));

-- One row per word and sentence end of a text: (place, word, known, probability).
CREATE MACRO lm_word_scores(text, model := NULL) AS TABLE
WITH lx_one_text (position, text) AS (SELECT 0, text::VARCHAR)
SELECT
    row_number() OVER (ORDER BY lx_row.place) AS place,
    coalesce(lx_row.unknown, lx_known.word) AS word,
    lx_row.unknown IS NULL AS known,
    lx_row.probability
FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row
JOIN lx_lm_vocabulary(model) AS lx_known USING (word_id)
ORDER BY lx_row.place;

-- The natural logarithm of a text's probability, sentence ends included; NULL if it has no words.
CREATE MACRO lm_score(text, model := NULL) AS (
    WITH lx_one_text (position, text) AS (SELECT 0, text::VARCHAR)
    SELECT sum(lx_lm_ln(lx_row.probability)) FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row
);

-- One row for a list of texts, such as (SELECT list(line) FROM my_lines): (perplexity, known_perplexity,
-- unknown_rate, words, sentences). Perplexity is exp(-mean ln p) over words and sentence ends, with unknown
-- words scored as <unk>; known_perplexity leaves them out.
CREATE MACRO lm_perplexity(texts, model := NULL) AS TABLE
WITH lx_given AS (
    SELECT unnest(range(len(lx_list))) AS position, unnest(lx_list) AS text
    FROM (SELECT texts::VARCHAR[] AS lx_list)
)
FROM lx_lm_perplexity('lx_given', model);

-- lm_perplexity for the table named `texts`, which has position and text.
CREATE MACRO lx_lm_perplexity(texts, model) AS TABLE
SELECT
    exp(-avg(lx_lm_ln(lx_row.probability))) AS perplexity,
    exp(-avg(lx_lm_ln(lx_row.probability)) FILTER (lx_row.unknown IS NULL)) AS known_perplexity,
    count(lx_row.unknown) / nullif(count(*) FILTER (lx_row.word_id <> 1), 0) AS unknown_rate,
    count(*) FILTER (lx_row.word_id <> 1) AS words,
    count(*) FILTER (lx_row.word_id = 1) AS sentences
FROM lx_lm_text_probabilities(texts, model) AS lx_row;
