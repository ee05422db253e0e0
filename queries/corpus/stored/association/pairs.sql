-- The 2x2 tables of given pairs of words, and their scores. contexts.sql says what is counted.

-- Two ids as one number, which sorts by the first and then by the second.
CREATE MACRO lx_id_pair(lx_major, lx_minor) AS lx_major::BIGINT * 4294967296 + lx_minor;

-- One row per pair whose words are both in the corpus: their ids (also in order, as lx_low and lx_high), and their
-- margins if the context is sentence or document. `pairs` names a relation of (lx_pair, lx_a, lx_b, lx_corpus_id,
-- lx_context).
CREATE MACRO lx_known_pairs(pairs) AS TABLE
SELECT
    lx_pair, lx_corpus_id, lx_context, lx_1.word_id AS lx_id1, lx_2.word_id AS lx_id2,
    least(lx_id1, lx_id2) AS lx_low, greatest(lx_id1, lx_id2) AS lx_high,
    CASE lx_context WHEN 'sentence' THEN lx_1.sentences ELSE lx_1.documents END AS lx_first,
    CASE lx_context WHEN 'sentence' THEN lx_2.sentences ELSE lx_2.documents END AS lx_second,
    lx_total, NULL::BIGINT AS lx_frequencies
FROM (
    SELECT
        lx_row.* REPLACE (lx_spelling(lx_row.lx_a, lx_own) AS lx_a, lx_spelling(lx_row.lx_b, lx_own) AS lx_b),
        lx_row.lx_a AS lx_typed_a, lx_row.lx_b AS lx_typed_b,
        CASE lx_context WHEN 'sentence' THEN lx_own.sentences ELSE lx_own.documents END AS lx_total
    FROM query_table(pairs) AS lx_row LEFT JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_row.lx_corpus_id
) AS lx_spelt
LEFT JOIN lx_corpus_lemmas AS lx_exact_a ON lx_exact_a.corpus_id = lx_corpus_id AND lx_exact_a.form = lx_typed_a
LEFT JOIN lx_corpus_lemmas AS lx_exact_b ON lx_exact_b.corpus_id = lx_corpus_id AND lx_exact_b.form = lx_typed_b
LEFT JOIN lx_corpus_lemmas AS lx_lemma_a ON lx_lemma_a.corpus_id = lx_corpus_id AND lx_lemma_a.form = lower(lx_a)
LEFT JOIN lx_corpus_lemmas AS lx_lemma_b ON lx_lemma_b.corpus_id = lx_corpus_id AND lx_lemma_b.form = lower(lx_b)
JOIN lx_words AS lx_1
    ON lx_1.corpus_id = lx_corpus_id AND lx_1.word = coalesce(lx_exact_a.lemma, lx_lemma_a.lemma, lx_a)
JOIN lx_words AS lx_2
    ON lx_2.corpus_id = lx_corpus_id AND lx_2.word = coalesce(lx_exact_b.lemma, lx_lemma_b.lemma, lx_b)
WHERE least(lx_1.word_id, lx_2.word_id) > 1;

-- Rows of (lx_pair, lx_count) that sum to how many sentences hold each of the known pairs named by `pairs`.
CREATE MACRO lx_sentence_counts(pairs) AS TABLE
SELECT lx_row.lx_pair, lx_stored_pair.count AS lx_count
FROM query_table(pairs) AS lx_row
JOIN lx_word_pairs AS lx_stored_pair ON lx_stored_pair.corpus_id = lx_row.lx_corpus_id
    AND lx_stored_pair.word1_id = lx_row.lx_low AND lx_stored_pair.word2_id = lx_row.lx_high
UNION ALL
SELECT lx_row.lx_pair, 1
FROM query_table(pairs) AS lx_row
JOIN lx_long_sentences AS lx_2 ON lx_2.corpus_id = lx_row.lx_corpus_id AND lx_2.word_id = lx_row.lx_high
JOIN lx_long_sentences AS lx_1
    ON lx_1.corpus_id = lx_2.corpus_id AND lx_1.sentence_id = lx_2.sentence_id AND lx_1.word_id = lx_row.lx_low;

-- One row per known pair in the relation named by `pairs`: lx_pair, and the cells lx_o11 to lx_o22.
-- `counts` names rows of (lx_pair, lx_count).
CREATE MACRO lx_cells(pairs, counts) AS TABLE
SELECT
    lx_row.lx_pair,
    CASE
        WHEN lx_row.lx_context = 'sentence' AND lx_row.lx_id1 = lx_row.lx_id2 THEN lx_row.lx_first
        ELSE coalesce(lx_summed.lx_count, 0)
    END AS lx_o11,
    lx_row.lx_first - lx_o11 AS lx_o12,
    lx_row.lx_second - lx_o11 AS lx_o21,
    lx_row.lx_total - lx_row.lx_first - lx_o21 AS lx_o22,
    lx_row.lx_frequencies
FROM query_table(pairs) AS lx_row
LEFT JOIN (
    SELECT lx_part.lx_pair, sum(lx_part.lx_count)::BIGINT AS lx_count
    FROM query_table(counts) AS lx_part
    GROUP BY lx_part.lx_pair
) AS lx_summed ON lx_summed.lx_pair = lx_row.lx_pair;

-- The cells of each of the known pairs named by `pairs`, in a part of a corpus; no row if a word is not in the part.
-- The part is counted once for all the pairs.
CREATE MACRO lx_part_cells(pairs, corpus, context, width, within) AS TABLE
WITH lx_reach AS (
    SELECT *, CASE WHEN lx_kind = 'window' THEN lx_span ELSE lx_nearest END AS lx_left, lx_left AS lx_right
    FROM (VALUES (context::VARCHAR, width::INTEGER, CASE WHEN context = 'distance2' THEN 2 ELSE 1 END))
        AS lx_args (lx_kind, lx_span, lx_nearest)
),
lx_lists AS NOT MATERIALIZED (FROM lx_sentences_within(corpus, within)),
lx_held AS NOT MATERIALIZED (FROM lx_list_members('lx_lists', context)),
lx_part_margins AS MATERIALIZED (FROM lx_list_margins('lx_reach', 'lx_lists', context)),
lx_in_part AS MATERIALIZED (
    SELECT
        lx_pair, lx_id1, lx_id2, lx_low, lx_high, 'part' AS lx_context, lx_1.lx_first, lx_2.lx_second, lx_1.lx_total,
        lx_1.lx_frequency + lx_2.lx_frequency AS lx_frequencies
    FROM query_table(pairs)
    LEFT JOIN lx_part_margins AS lx_1 ON lx_1.lx_id = lx_id1
    LEFT JOIN lx_part_margins AS lx_2 ON lx_2.lx_id = lx_id2
),
lx_part_counts AS (
    SELECT lx_pair, 1 AS lx_count
    FROM (
        SELECT
            lx_pair, CASE WHEN lx_first < lx_second THEN lx_id1 ELSE lx_id2 END AS lx_id,
            lx_id1 + lx_id2 - lx_id AS lx_commoner
        FROM lx_in_part
    ) AS lx_row
    JOIN lx_held AS lx_1 USING (lx_id)
    JOIN lx_held AS lx_2 ON lx_id_pair(lx_2.lx_id, lx_2.lx_unit) = lx_id_pair(lx_commoner, lx_1.lx_unit)
    UNION ALL
    SELECT lx_pair, lx_count
    FROM (
        SELECT
            lx_pair, CASE WHEN context = 'window' THEN lx_low ELSE lx_id1 END AS lx_id1,
            CASE WHEN context = 'window' THEN lx_high ELSE lx_id2 END AS lx_id2
        FROM lx_in_part
    )
    JOIN lx_meetings('lx_reach', 'lx_lists', context) USING (lx_id1, lx_id2)
)
FROM lx_cells('lx_in_part', 'lx_part_counts') WHERE lx_o22 IS NOT NULL;

-- The cells of each pair in the relation named by `pairs`, which is as for lx_known_pairs.
CREATE MACRO lx_contingencies(pairs, corpus, context, width, within) AS TABLE
WITH lx_all_known AS (FROM lx_known_pairs(pairs)),
lx_known AS (FROM lx_all_known WHERE within IS NULL),
lx_in_sentences AS (FROM lx_known WHERE context = 'sentence'),
lx_in_documents AS (
    SELECT
        lx_pair, lx_corpus_id, CASE WHEN lx_first < lx_second THEN lx_id1 ELSE lx_id2 END AS lx_rarer,
        lx_id1 + lx_id2 - lx_rarer AS lx_commoner
    FROM lx_known
    WHERE context = 'document'
),
lx_counts AS (
    FROM lx_sentence_counts('lx_in_sentences')
    UNION ALL
    -- Each document of the rarer word is searched for the other. Matching the two by document alone would pair
    -- all its words, so the document is only ever part of a key.
    SELECT lx_row.lx_pair, 1
    FROM lx_in_documents AS lx_row
    JOIN lx_document_words AS lx_2 ON lx_2.lx_corpus_id = lx_row.lx_corpus_id AND lx_2.lx_id = lx_row.lx_rarer
    JOIN lx_document_words AS lx_1
        ON lx_id_pair(lx_1.lx_corpus_id, lx_1.lx_unit) = lx_id_pair(lx_row.lx_corpus_id, lx_2.lx_unit)
        AND lx_id_pair(lx_1.lx_id, lx_1.lx_unit) = lx_id_pair(lx_row.lx_commoner, lx_2.lx_unit)
    WHERE context = 'document'
        AND lx_is_of(lx_1.lx_corpus, lx_1.lx_is_default, corpus)
        AND lx_is_of(lx_2.lx_corpus, lx_2.lx_is_default, corpus)
    UNION ALL
    SELECT lx_known.lx_pair, lx_ngram_pairs.lx_count
    FROM lx_known JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context, lx_id1, lx_id2)
    WHERE lx_is_ordered(context)
    UNION ALL
    -- Each of two like words has the other in its window.
    SELECT lx_known.lx_pair, CASE WHEN lx_known.lx_low = lx_known.lx_high THEN 2 ELSE 1 END
    FROM lx_known
    JOIN lx_near_pairs AS lx_near ON lx_near.lx_corpus_id = lx_known.lx_corpus_id
        AND lx_near.lx_id1 = lx_known.lx_low AND lx_near.lx_id2 = lx_known.lx_high
    WHERE context = 'window' AND lx_near.lx_gap <= width
),
-- A word at a time, since the margins of two words share a corpus and could be joined on that alone.
lx_half_placed AS MATERIALIZED (
    SELECT lx_known.* REPLACE (
        lx_1.lx_first AS lx_first, lx_1.lx_total AS lx_total, lx_1.lx_frequency AS lx_frequencies
    )
    FROM lx_known JOIN lx_margins AS lx_1 ON lx_1.lx_corpus_id = lx_known.lx_corpus_id AND lx_1.lx_id = lx_known.lx_id1
    WHERE context NOT IN ('sentence', 'document') AND lx_is_of(lx_1.lx_corpus, lx_1.lx_is_default, corpus)
        AND lx_is_for(lx_1.lx_context, lx_1.lx_width, context, width)
),
lx_placed AS (
    FROM lx_known WHERE context IN ('sentence', 'document')
    UNION ALL
    SELECT lx_row.* REPLACE (lx_2.lx_second AS lx_second, lx_frequencies + lx_2.lx_frequency AS lx_frequencies)
    FROM lx_half_placed AS lx_row
    JOIN lx_margins AS lx_2 ON lx_2.lx_corpus_id = lx_row.lx_corpus_id AND lx_2.lx_id = lx_row.lx_id2
    WHERE context NOT IN ('sentence', 'document') AND lx_is_of(lx_2.lx_corpus, lx_2.lx_is_default, corpus)
        AND lx_is_for(lx_2.lx_context, lx_2.lx_width, context, width)
)
FROM lx_cells('lx_placed', 'lx_counts') WHERE within IS NULL
UNION ALL
FROM lx_part_cells('lx_all_known', corpus, context, width, within) WHERE within IS NOT NULL;

-- The cells of the table of two words, as one row; no row if either is not in the corpus.
CREATE MACRO lx_contingency(a, b, measure, corpus, context, width, within) AS TABLE
WITH lx_one_pair (lx_pair, lx_a, lx_b, lx_corpus_id, lx_context) AS (
    VALUES (0, a::VARCHAR, b::VARCHAR, lx_corpus_for(corpus, context, width, measure, within), context::VARCHAR)
)
FROM lx_contingencies('lx_one_pair', corpus, context, width, within);

-- The 2x2 table of two words as one row: the observed counts (o11 for both words, o12 for the first
-- alone, o21 for the second alone, o22 for neither) and those expected by chance (e11 to e22).
CREATE MACRO contingency(a, b, corpus := NULL, context := 'sentence', width := 5, within := NULL) AS TABLE
SELECT
    lx_o11 AS o11, lx_o12 AS o12, lx_o21 AS o21, lx_o22 AS o22,
    lx_expected(lx_o11, lx_o12, lx_o21, lx_o22) AS e11,
    lx_expected(lx_o12, lx_o11, lx_o22, lx_o21) AS e12,
    lx_expected(lx_o21, lx_o11, lx_o22, lx_o12) AS e21,
    lx_expected(lx_o22, lx_o12, lx_o21, lx_o11) AS e22
FROM lx_contingency(a, b, 'yule_q', corpus, context, width, within);

-- How strongly two words are associated in a corpus; NULL if either is not in it.
-- Contexts: sentence, document, window (of `width` words each way), adjacent and distance2.
CREATE MACRO association(
    a, b, measure := 'yule_q', corpus := NULL, context := 'sentence', width := 5, within := NULL
) AS (
    WITH lx_table AS (FROM lx_contingency(a, b, measure, corpus, context, width, within))
    SELECT lx_score FROM lx_scored('lx_table', measure)
);

-- One row (pair, a, b, score) per row of a table with the columns a and b, in its order: `association` for many.
-- Example: FROM associations('my_pairs', measure := 'pmi')
CREATE MACRO associations(
    pairs, measure := 'yule_q', corpus := NULL, context := 'sentence', width := 5, within := NULL
) AS TABLE
WITH lx_numbered AS MATERIALIZED (
    SELECT row_number() OVER () AS lx_pair, lx_yours.a::VARCHAR AS lx_a, lx_yours.b::VARCHAR AS lx_b
    FROM query_table(pairs) AS lx_yours
),
lx_many_pairs AS (
    FROM lx_numbered, (VALUES (lx_corpus_for(corpus, context, width, measure, within), context::VARCHAR))
        AS lx_options (lx_corpus_id, lx_context)
),
lx_tables AS (FROM lx_contingencies('lx_many_pairs', corpus, context, width, within)),
lx_scores AS (SELECT lx_pair, lx_score FROM lx_scored('lx_tables', measure))
SELECT lx_pair AS pair, lx_a AS a, lx_b AS b, lx_score AS score
FROM lx_numbered LEFT JOIN lx_scores USING (lx_pair)
ORDER BY lx_pair;

-- Yule's Q of two words over the sentences of a corpus: -1 if they never meet, 1 if one is never without
-- the other. NULL if either is not in the corpus.
CREATE MACRO yule_q(a, b, corpus := NULL, within := NULL) AS (
    -- This is `association` with its defaults, less the other contexts and measures, which take time to plan.
    WITH lx_one_pair (lx_pair, lx_a, lx_b, lx_corpus_id, lx_context) AS (
        VALUES (0, a::VARCHAR, b::VARCHAR, lx_corpus_for(corpus, 'sentence', 1, 'yule_q', within), 'sentence')
    ),
    lx_known AS (FROM lx_known_pairs('lx_one_pair')),
    lx_counts AS (FROM lx_sentence_counts('lx_known')),
    lx_lists AS MATERIALIZED (FROM lx_sentences_within(corpus, within) WHERE within IS NOT NULL),
    lx_in_part AS (
        SELECT
            count(*) FILTER (lx_which = 3) AS lx_o11, count(*) FILTER (lx_which = 1) AS lx_o12,
            count(*) FILTER (lx_which = 2) AS lx_o21
        FROM (
            SELECT bit_or(lx_bit) AS lx_which
            FROM (SELECT unnest([lx_id1, lx_id2]) AS lx_id, unnest([1, 2]) AS lx_bit FROM lx_known)
            JOIN (SELECT lx_sentence, unnest(lx_items) AS lx_id FROM lx_lists) USING (lx_id)
            GROUP BY lx_sentence
        )
    )
    SELECT lx_yule_q(lx_o11, lx_o12, lx_o21, lx_o22)
    FROM (
        SELECT lx_o11, lx_o12, lx_o21, lx_o22 FROM lx_cells('lx_known', 'lx_counts') WHERE within IS NULL
        UNION ALL
        SELECT lx_in_part.*, lx_total - lx_o11 - lx_o12 - lx_o21
        FROM lx_in_part, (SELECT count(*) AS lx_total FROM lx_lists)
        WHERE within IS NOT NULL
    )
);
