-- The 2x2 tables of given pairs of words, and their scores.

-- One row per pair whose words are both in the corpus, with the cells of its table.
-- `pairs` names a relation of (position, a, b).
CREATE MACRO lx_contingencies(pairs, corpus, context, width) AS TABLE
WITH lx_corpus AS (FROM lx_corpus_for(corpus, context, width)),
lx_margin AS NOT MATERIALIZED (FROM lx_margins('lx_corpus', context, width)),
lx_member AS NOT MATERIALIZED (FROM lx_memberships('lx_corpus', context)),
lx_lemma AS NOT MATERIALIZED (SELECT lx_corpus_lemmas.* FROM lx_corpus_lemmas JOIN lx_corpus USING (corpus_id)),
lx_spelt AS (
    SELECT lx_given.position, lx_spelling(lx_given.a, lx_corpus) AS a, lx_spelling(lx_given.b, lx_corpus) AS b
    FROM query_table(pairs) AS lx_given, lx_corpus
),
lx_known AS (
    SELECT
        lx_spelt.position, lx_1.as_first, lx_2.as_second, lx_1.total,
        CASE WHEN lx_is_ordered(context) THEN lx_1.word_id ELSE least(lx_1.word_id, lx_2.word_id) END AS word1_id,
        CASE WHEN lx_is_ordered(context) THEN lx_2.word_id ELSE greatest(lx_1.word_id, lx_2.word_id) END AS word2_id
    FROM lx_spelt
    LEFT JOIN lx_lemma AS lx_lemma_a ON lx_lemma_a.form = lower(lx_spelt.a)
    LEFT JOIN lx_lemma AS lx_lemma_b ON lx_lemma_b.form = lower(lx_spelt.b)
    -- Outer joins keep the planner's estimate at the number of pairs, so it hashes those, not the corpus's.
    LEFT JOIN lx_margin AS lx_1 ON lx_1.word = coalesce(lx_lemma_a.lemma, lx_spelt.a)
    LEFT JOIN lx_margin AS lx_2 ON lx_2.word = coalesce(lx_lemma_b.lemma, lx_spelt.b)
),
lx_meetings AS (
    SELECT lx_known.position, lx_counted.count
    FROM lx_known
    JOIN lx_counted_pairs('lx_corpus', context, width) AS lx_counted
        USING (word1_id, word2_id)
    UNION ALL
    SELECT lx_known.position, 1
    FROM lx_known
    JOIN lx_member AS lx_2 ON lx_2.word_id = lx_known.word2_id
    JOIN lx_member AS lx_1 ON lx_1.word_id = lx_known.word1_id AND lx_1.unit = lx_2.unit
),
lx_totals AS (
    SELECT lx_meetings.position, sum(lx_meetings.count)::BIGINT AS count FROM lx_meetings GROUP BY ALL
)
SELECT
    lx_known.position,
    CASE
        WHEN context IN ('sentence', 'document') AND lx_known.word1_id = lx_known.word2_id THEN lx_known.as_first
        ELSE coalesce(lx_totals.count, 0)
    END AS o11,
    lx_known.as_first - o11 AS o12,
    lx_known.as_second - o11 AS o21,
    lx_known.total - lx_known.as_first - o21 AS o22
FROM lx_known
LEFT JOIN lx_totals USING (position)
WHERE lx_known.as_first + lx_known.as_second IS NOT NULL;

-- The cells of the table of two words, as one row; no row if either is not in the corpus.
CREATE MACRO lx_contingency(a, b, corpus, context, width) AS TABLE
WITH lx_one (position, a, b) AS (SELECT 0, a::VARCHAR, b::VARCHAR)
FROM lx_contingencies('lx_one', corpus, context, width);

-- The 2x2 table of two words as one row: the observed counts (o11 for both words, o12 for the first
-- alone, o21 for the second alone, o22 for neither) and those expected by chance (e11 to e22).
CREATE MACRO contingency(a, b, corpus := NULL, context := 'sentence', width := 5) AS TABLE
SELECT
    lx_cells.* EXCLUDE (position),
    lx_expected(lx_cells.o11, lx_cells.o12, lx_cells.o21, lx_cells.o22) AS e11,
    lx_expected(lx_cells.o12, lx_cells.o11, lx_cells.o22, lx_cells.o21) AS e12,
    lx_expected(lx_cells.o21, lx_cells.o11, lx_cells.o22, lx_cells.o12) AS e21,
    lx_expected(lx_cells.o22, lx_cells.o12, lx_cells.o21, lx_cells.o11) AS e22
FROM lx_contingency(a, b, corpus, context, width) AS lx_cells;

-- How strongly two words are associated in a corpus; NULL if either is not in it.
-- Contexts: sentence, document, window (of `width` words each way), adjacent and distance2.
CREATE MACRO association(a, b, measure := 'yule_q', corpus := NULL, context := 'sentence', width := 5) AS
CASE WHEN lx_association_measure(measure) = measure THEN (
    SELECT association_score(measure, lx_cells.o11, lx_cells.o12, lx_cells.o21, lx_cells.o22)
    FROM lx_contingency(a, b, corpus, context, width) AS lx_cells
) END;

-- Yule's Q of two words over the sentences of a corpus: -1 if they never meet, 1 if one is never without
-- the other. NULL if either is not in the corpus.
CREATE MACRO yule_q(a, b, corpus := NULL) AS (
    SELECT lx_yule_q(lx_cells.o11, lx_cells.o12, lx_cells.o21, lx_cells.o22)
    FROM lx_contingency(a, b, corpus, 'sentence', 1) AS lx_cells
);
