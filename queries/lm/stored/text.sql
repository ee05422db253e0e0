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

-- One row per word and sentence end of each (position, text) in the table named `texts`: (position, place, word),
-- `place` rising through a text. Text is cut as the model's corpus was. As in loading, the regular expressions
-- see each distinct chunk once, except where lemmas or phrases need the whole text.
CREATE MACRO lx_lm_stream(texts, model) AS TABLE
WITH lx_rules AS (
    SELECT lx_corpus.*, lx_corpus.lemmatize OR lx_corpus.phrases AS rewritten
    FROM lx_lm_model(model) AS lx_model LEFT JOIN lx_corpora AS lx_corpus USING (corpus_id)
),
lx_cut AS (
    SELECT lx_text.position, lx_chunks(lx_text.text, lx_rules.tokenized) AS chunks
    FROM query_table(texts) AS lx_text, lx_rules
    WHERE NOT lx_rules.rewritten
    UNION ALL
    SELECT lx_slow.position, lx_word_stream(lx_slow.text, lx_slow.name)
    FROM (SELECT lx_text.*, lx_rules.name FROM query_table(texts) AS lx_text, lx_rules WHERE lx_rules.rewritten) AS lx_slow
),
lx_running AS (
    SELECT lx_cut.position, unnest(range(len(lx_cut.chunks))) AS place, unnest(lx_cut.chunks) AS chunk FROM lx_cut
),
lx_split AS (
    SELECT lx_distinct.chunk, lx_chunk_words(
        lx_distinct.chunk, lx_rules.tokenized OR lx_rules.rewritten, lx_rules.fold_case, lx_rules.punctuation
    ) AS words
    FROM (SELECT DISTINCT lx_running.chunk FROM lx_running) AS lx_distinct, lx_rules
),
lx_pieces AS (SELECT lx_split.chunk, unnest(range(len(lx_split.words))) AS piece, unnest(lx_split.words) AS word FROM lx_split)
SELECT lx_running.position, (lx_running.place << 32) + lx_pieces.piece AS place, lx_pieces.word
FROM lx_running JOIN lx_pieces USING (chunk);

-- One row per word and sentence end in the table named `texts`: (position, place, word_id, unknown, probability).
-- `unknown` is the spelling of a word that the model lacks and so scores as <unk>.
CREATE MACRO lx_lm_text_probabilities(texts, model) AS TABLE
WITH lx_numbered AS (
    SELECT
        lx_token.position, lx_token.place, if(lx_known.word_id IS NULL, lx_token.word, NULL) AS unknown,
        coalesce(lx_known.word_id, (SELECT lx_model.unknown_id FROM lx_lm_model(model) AS lx_model)) AS word_id
    FROM lx_lm_stream(texts, model) AS lx_token LEFT JOIN lx_lm_vocabulary(model) AS lx_known USING (word)
),
lx_lagged AS (
    SELECT lx_numbered.*, lag(lx_numbered.word_id, 1, 1) OVER lx_order AS lx_one_back, lag(lx_numbered.word_id, 2, 1) OVER lx_order AS lx_two_back
    FROM lx_numbered
    WINDOW lx_order AS (PARTITION BY lx_numbered.position ORDER BY lx_numbered.place)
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

-- The id by which a model knows a word that is spelt as in its corpus; NULL for NULL.
CREATE MACRO lx_lm_word_id(spelling, model) AS (
    SELECT if(spelling IS NULL, NULL, coalesce(lx_known.word_id, lx_model.unknown_id))
    FROM lx_lm_model(model) AS lx_model
    LEFT JOIN (FROM lx_words AS lx_row WHERE lx_row.word = spelling) AS lx_known USING (corpus_id)
);

-- One row: the last two words of a context as (far_id, near_id). A context that begins with <s> starts a sentence.
CREATE MACRO lx_lm_history(context, model) AS TABLE
SELECT lx_lm_word_id(lx_history[-2], model) AS far_id, lx_lm_word_id(lx_history[-1], model) AS near_id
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
        SELECT lx_before.*, lx_lm_word_id(lx_corpus_word(word, lx_model.corpus_id), model) AS word_id
        FROM lx_lm_history(context, model) AS lx_before, lx_lm_model(model) AS lx_model
        WHERE word IS NOT NULL AND context IS NOT NULL
    )
    SELECT min(if(lx_row.word_id = 0, 0, lx_row.probability))  -- nothing predicts <s>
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

-- One row per word and sentence end of a text: (place, word, known, probability).
CREATE MACRO lm_word_scores(text, model := NULL) AS TABLE
WITH lx_one_text AS (SELECT 0 AS position, text::VARCHAR AS text)
SELECT
    row_number() OVER (ORDER BY lx_row.place) AS place,
    coalesce(lx_row.unknown, lx_known.word) AS word,
    lx_row.unknown IS NULL AS known,
    lx_row.probability
FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row JOIN lx_lm_vocabulary(model) AS lx_known USING (word_id)
ORDER BY lx_row.place;

-- The natural logarithm of a text's probability, sentence ends included; NULL if it has no words.
CREATE MACRO lm_score(text, model := NULL) AS (
    WITH lx_one_text AS (SELECT 0 AS position, text::VARCHAR AS text)
    SELECT sum(lx_lm_ln(lx_row.probability)) FROM lx_lm_text_probabilities('lx_one_text', model) AS lx_row
);

-- One row for a list of texts, such as (SELECT list(line) FROM my_lines): (perplexity, known_perplexity,
-- unknown_rate, words, sentences). Perplexity is exp(-mean ln p) over words and sentence ends, with unknown words
-- scored as <unk>; known_perplexity leaves them out.
CREATE MACRO lm_perplexity(texts, model := NULL) AS TABLE
WITH lx_given AS (
    SELECT unnest(range(len(lx_list))) AS position, unnest(lx_list) AS text FROM (SELECT texts::VARCHAR[] AS lx_list)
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

-- One row per rare noun of a combined model and proxy that it borrows from.
--   model: The language model.
--   noun: The rare noun.
--   proxy: The common noun.
--   share: Its part among the noun's proxies; these sum to 1.
--   weight: Its part in the whole prediction after the noun.
CREATE VIEW lm_proxies AS
SELECT
    lx_model.name AS model, lx_rare.word AS noun, lx_common.word AS proxy,
    lx_proxy.share, lx_proxy.share * lx_noun.proxy_weight AS weight
FROM lx_lm_proxies AS lx_proxy
JOIN lx_lm_nouns AS lx_noun USING (model_id, word_id)
JOIN lx_lm_models AS lx_model USING (model_id)
JOIN lx_words AS lx_rare ON lx_rare.corpus_id = lx_model.corpus_id AND lx_rare.word_id = lx_proxy.word_id
JOIN lx_words AS lx_common ON lx_common.corpus_id = lx_model.corpus_id AND lx_common.word_id = lx_proxy.proxy_id;
