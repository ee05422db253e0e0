-- One row per row of a caller's table, even one that has no text in the column so named: (position, text).
CREATE MACRO lx_numbered_texts(lx_table, lx_column) AS TABLE
SELECT lx_every.position, lx_given.lx_text AS text
FROM (SELECT row_number() OVER () AS position FROM query_table(lx_table)) AS lx_every
LEFT JOIN lx_text_column(lx_table, lx_column) AS lx_given ON lx_given.lx_row = lx_every.position;

-- One row per word and sentence end of each (position, text) in the table named `texts`: (position, known, ends,
-- probability). These are the events of lx_lm_scored_words, found twice as quickly: as in loading, the regular
-- expressions see each distinct chunk of the table once, except where lemmas or phrases need the whole text.
CREATE MACRO lx_lm_scored_texts(texts, model) AS TABLE
WITH lx_rules AS (
    SELECT lx_corpus.*, lx_model.model_id, lx_model.unknown_id, lx_corpus.lemmatize OR lx_corpus.phrases AS rewritten
    FROM lx_lm_model(model) AS lx_model LEFT JOIN lx_corpora AS lx_corpus USING (corpus_id)
),
lx_cut AS (
    SELECT lx_text.position, lx_chunks(lx_text.text, lx_rules.tokenized, lx_rules.language) AS chunks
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
        lx_distinct.chunk, lx_rules.tokenized OR lx_rules.rewritten, lx_rules.fold_case, lx_rules.punctuation,
        lx_rules.language
    ) AS words
    FROM (SELECT DISTINCT lx_running.chunk FROM lx_running) AS lx_distinct, lx_rules
),
lx_pieces AS (
    SELECT lx_split.chunk, unnest(range(len(lx_split.words))) AS piece, unnest(lx_split.words) AS word
    FROM lx_split
),
lx_numbered AS (
    SELECT
        lx_pieces.chunk, lx_pieces.piece, lx_rules.model_id,
        coalesce(lx_known.word_id, lx_rules.unknown_id) AS word_id,
        lx_known.word_id IS NOT NULL OR lx_pieces.word = '<unk>' AS known
    FROM lx_pieces
    CROSS JOIN lx_rules
    LEFT JOIN lx_words AS lx_known ON lx_known.corpus_id = lx_rules.corpus_id AND lx_known.word = lx_pieces.word
),
lx_lagged AS (
    SELECT
        lx_running.position, lx_numbered.model_id, lx_numbered.word_id, lx_numbered.known,
        lag(lx_numbered.word_id, 1, 1) OVER lx_order AS lx_one_back,
        lag(lx_numbered.word_id, 2, 1) OVER lx_order AS lx_two_back
    FROM lx_running JOIN lx_numbered USING (chunk)
    WINDOW lx_order AS (PARTITION BY lx_running.position ORDER BY (lx_running.place << 32) + lx_numbered.piece)
),
lx_text_events AS (
    SELECT
        lx_lagged.* EXCLUDE (lx_one_back, lx_two_back),
        CASE WHEN lx_one_back = 1 THEN NULL WHEN lx_two_back = 1 THEN 0 ELSE lx_two_back END AS far_id,
        CASE WHEN lx_one_back = 1 THEN 0 ELSE lx_one_back END AS near_id
    FROM lx_lagged
    WHERE lx_lagged.word_id <> 1 OR lx_one_back <> 1
)
SELECT lx_row.position, lx_row.known, lx_row.word_id = 1 AS ends, lx_row.probability
FROM lx_lm_probabilities('lx_text_events') AS lx_row;

-- One row per row of the table named `texts` in order: (row, text, score, perplexity, words,
-- unknown). `score` is the text's lm_score, and `unknown` counts the words that the model lacks.
-- Example: FROM lm_scores('synsets', text_column := 'definition')
CREATE MACRO lm_scores(texts, text_column := 'text', model := NULL) AS TABLE
WITH lx_given AS MATERIALIZED (FROM lx_numbered_texts(texts, text_column)),
lx_sums AS (
    SELECT
        lx_event.position,
        -- Rounding hides the order in which threads happened to add.
        round(sum(lx_lm_ln(lx_event.probability)), 10) AS score,
        exp(-score / count(*)) AS perplexity,
        count(*) FILTER (NOT lx_event.ends) AS words,
        count(*) FILTER (NOT lx_event.known) AS unknown
    FROM lx_lm_scored_texts('lx_given', model) AS lx_event
    GROUP BY lx_event.position
)
SELECT
    lx_given.position AS row, lx_given.text, lx_sums.score, lx_sums.perplexity,
    coalesce(lx_sums.words, 0) AS words, coalesce(lx_sums.unknown, 0) AS unknown
FROM lx_given LEFT JOIN lx_sums USING (position)
ORDER BY lx_given.position;

-- The row of lm_perplexity for all the texts in the table named `texts`.
-- Example: FROM lm_table_perplexity('synsets', text_column := 'definition')
CREATE MACRO lm_table_perplexity(texts, text_column := 'text', model := NULL) AS TABLE
WITH lx_given AS MATERIALIZED (FROM lx_numbered_texts(texts, text_column)),
lx_scores AS (FROM lx_lm_scored_texts('lx_given', model))
FROM lx_lm_perplexity('lx_scores');
