-- What it means for two words to be together.
--
-- `sentence` and `document` count the units that hold a word, once each. The others count pairs of places
-- within a sentence, and take their margins from those pairs: `adjacent` (the second word directly after
-- the first), `distance2` (one word between) and `window` (at most `width` places apart, either way round).
--
-- The macros here have a CTE for each context and read one by name, so that only that one is planned.
-- Their `settings` names a relation that holds the row from lx_corpus_for. Joins that only filter are
-- plain joins, because DuckDB 1.5 refuses a SEMI JOIN in a macro that is called for each row.

-- The name of a context, or an error that lists them.
CREATE MACRO lx_context(context) AS
    lx_choice('context', context, ['sentence', 'document', 'window', 'adjacent', 'distance2']);

-- Whether the order of the two words matters in a context.
CREATE MACRO lx_is_ordered(context) AS context IN ('adjacent', 'distance2');

-- The row of lx_corpora for a corpus, once it is sure that it can answer for this context.
CREATE MACRO lx_corpus_for(corpus, context, width) AS TABLE
SELECT lx_own.*
FROM (SELECT lx_corpus_id(corpus) AS lx_id) AS lx_asked, lx_corpora AS lx_own
WHERE CASE
    WHEN lx_own.corpus_id <> lx_asked.lx_id THEN false
    WHEN lx_own.sentences IS NULL AND NOT lx_is_ordered(context) THEN lx_needs_sentences(lx_own.name)
    WHEN context IN ('document', 'window') AND lx_lacks_text(lx_own) THEN lx_needs_sentences(lx_own.name)
    WHEN lx_own.ngram_order < CASE context WHEN 'adjacent' THEN 2 WHEN 'distance2' THEN 3 END
        THEN error(format('The n-grams of the corpus ''{}'' are too short for that context.', lx_own.name))
    WHEN width BETWEEN 1 AND 100 THEN true
    ELSE error('The width of a window must be between 1 and 100.')
END;

-- Rows of (word1_id, word2_id, count) that sum to each pair's count, apart from what lx_memberships adds.
-- Where order does not matter, the lower id is first. <s> and </s> are left out. A caller that wants only
-- one word's pairs gives its id as `holding`, so that windows in other sentences need not be opened.
CREATE MACRO lx_counted_pairs(settings, context, width, holding := NULL) AS TABLE
WITH lx_sentence AS (
    SELECT lx_word_pairs.word1_id, lx_word_pairs.word2_id, lx_word_pairs.count
    FROM lx_word_pairs JOIN query_table(settings) USING (corpus_id)
),
lx_document AS (SELECT 0 AS word1_id, 0 AS word2_id, 0 AS count WHERE false),
lx_adjacent AS (
    SELECT lx_ngrams.word1_id, lx_ngrams.word2_id, lx_ngrams.count
    FROM lx_ngrams JOIN query_table(settings) USING (corpus_id)
    WHERE lx_ngrams.n = 2 AND lx_ngrams.word1_id > 1 AND lx_ngrams.word2_id > 1
),
lx_distance2 AS (
    SELECT lx_ngrams.word1_id, lx_ngrams.word3_id AS word2_id, lx_ngrams.count
    FROM lx_ngrams JOIN query_table(settings) USING (corpus_id)
    WHERE lx_ngrams.n = 3 AND lx_ngrams.word1_id > 1 AND lx_ngrams.word3_id > 1
),
lx_near AS (
    SELECT
        unnest(lx_sentences.tokens[:-lx_gaps.gap - 1]) AS earlier,
        unnest(lx_sentences.tokens[lx_gaps.gap + 1:]) AS later
    FROM lx_sentences JOIN query_table(settings) USING (corpus_id)
    CROSS JOIN range(1, least(width, 100) + 1) AS lx_gaps (gap)
    WHERE holding IS NULL OR list_contains(lx_sentences.tokens, holding)
),
lx_window AS (
    SELECT
        least(lx_near.earlier, lx_near.later) AS word1_id,
        greatest(lx_near.earlier, lx_near.later) AS word2_id,
        -- Each of two like words has the other in its window.
        CASE WHEN lx_near.earlier = lx_near.later THEN 2 ELSE 1 END AS count
    FROM lx_near
)
FROM query_table('lx_' || lx_context(context));

-- One row per word of each unit whose pairs are too many to store: documents, and very long sentences.
CREATE MACRO lx_memberships(settings, context) AS TABLE
WITH lx_sentence AS (
    SELECT lx_long_sentences.sentence_id AS unit, lx_long_sentences.word_id
    FROM lx_long_sentences JOIN query_table(settings) USING (corpus_id)
),
lx_document AS (
    SELECT DISTINCT lx_sentences.document_id AS unit, unnest(lx_sentences.tokens) AS word_id
    FROM lx_sentences JOIN query_table(settings) USING (corpus_id)
),
lx_none AS (SELECT 0 AS unit, 0 AS word_id WHERE false)
FROM query_table(CASE WHEN context IN ('sentence', 'document') THEN 'lx_' || context ELSE 'lx_none' END);

-- One row per word: its margins as the first and as the second word of a table, and the table's total.
CREATE MACRO lx_margins(settings, context, width) AS TABLE
WITH lx_by_unit AS (
    SELECT
        lx_words.word_id,
        lx_words.word,
        CASE context WHEN 'sentence' THEN lx_words.sentences ELSE lx_words.documents END AS as_first,
        as_first AS as_second,
        CASE context WHEN 'sentence' THEN lx_own.sentences ELSE lx_own.documents END AS total
    FROM lx_words
    JOIN query_table(settings) AS lx_own USING (corpus_id)
    WHERE lx_words.word_id > 1
),
lx_ordered_ends AS (
    SELECT
        unnest([lx_counted.word1_id, lx_counted.word2_id]) AS word_id,
        unnest([lx_counted.count, 0]) AS as_first,
        unnest([0, lx_counted.count]) AS as_second
    FROM lx_counted_pairs(settings, context, width) AS lx_counted
),
-- Each occurrence has twice `width` neighbours, less those that the ends of its sentence cut off.
lx_window_ends AS (
    SELECT lx_words.word_id, 2 * width * lx_words.count AS as_first, as_first AS as_second
    FROM lx_words JOIN query_table(settings) USING (corpus_id)
    WHERE lx_words.word_id > 1
    UNION ALL
    SELECT lx_edges.word_id, lx_edges.place - 1 - width AS lost, lost
    FROM (
        SELECT unnest(lx_sides.edge) AS word_id, generate_subscripts(lx_sides.edge, 1) AS place
        FROM (
            SELECT unnest([lx_sentences.tokens[:width], list_reverse(lx_sentences.tokens)[:width]]) AS edge
            FROM lx_sentences JOIN query_table(settings) USING (corpus_id)
        ) AS lx_sides
    ) AS lx_edges
),
lx_sums AS (
    SELECT lx_ends.word_id, sum(lx_ends.as_first) AS as_first, sum(lx_ends.as_second) AS as_second
    FROM query_table(CASE context WHEN 'window' THEN 'lx_window_ends' ELSE 'lx_ordered_ends' END) AS lx_ends
    GROUP BY lx_ends.word_id
),
lx_by_place AS (
    SELECT
        lx_words.word_id,
        lx_words.word,
        coalesce(lx_sums.as_first, 0)::BIGINT AS as_first,
        coalesce(lx_sums.as_second, 0)::BIGINT AS as_second,
        coalesce(sum(lx_sums.as_first) OVER (), 0)::BIGINT AS total
    FROM lx_words JOIN query_table(settings) USING (corpus_id)
    LEFT JOIN lx_sums ON lx_sums.word_id = lx_words.word_id
    WHERE lx_words.word_id > 1
)
FROM query_table(CASE WHEN context IN ('sentence', 'document') THEN 'lx_by_unit' ELSE 'lx_by_place' END);
