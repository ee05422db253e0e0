-- What it means for two words to be together, and the margins of their table (Evert 2005, chapter 2).
--
-- `sentence` and `document` count the units that hold a word, once each. The others count pairs of places
-- within a sentence, and take their margins from those pairs: `adjacent` (the second word directly after
-- the first), `distance2` (one word between) and `window` (at most `width` places apart, either way round).
--
-- Any argument may be a column of the caller's, which gives the scores of pairs their shape:
-- - The views below know no argument. They are joined by equality, so no caller's row has a copy of one.
-- - Each context is a branch of a UNION ALL, under a test of the argument itself. A constant then leaves one
--   branch to run, over one corpus. Where an argument is named, every column in scope starts with lx_,
--   so that none can capture it.

-- Whether the order of the two words matters in a context.
CREATE MACRO lx_is_ordered(context) AS context IN ('adjacent', 'distance2');

-- The width of a window, or an error.
CREATE MACRO lx_window_width(lx_width) AS CASE
    WHEN lx_width BETWEEN 1 AND 100 AND lx_width = lx_width::INTEGER THEN lx_width::INTEGER
    ELSE lx_fail(concat('The width of a window must be a whole number between 1 and 100, not ', lx_width, '.'))
END;

-- True if the corpus with this row of lx_corpora can answer for a context, and otherwise an error.
CREATE MACRO lx_can_answer(lx_own, lx_kind) AS CASE
    WHEN CASE lx_kind
        WHEN 'sentence' THEN lx_own.sentences IS NULL
        WHEN 'distance2' THEN lx_lacks_trigrams(lx_own)
        ELSE lx_choice('context', lx_kind, ['sentence', 'document', 'window', 'adjacent', 'distance2']) <> 'adjacent'
            AND lx_lacks_text(lx_own)
    END THEN lx_needs_sentences(lx_own.name) = 0
    WHEN lx_own.ngram_order < CASE lx_kind WHEN 'adjacent' THEN 2 WHEN 'distance2' THEN 3 END
        THEN lx_fail('The n-grams of the corpus ''' || lx_own.name || ''' are too short for that context.') = 0
    ELSE true
END;

-- The id of a corpus, once it is sure that it can answer for this context and measure, and for a part if that is asked.
CREATE MACRO lx_corpus_for(corpus, context, width, measure, within) AS (
    SELECT CASE
        WHEN lx_is_part AND lx_lacks_text(lx_own) THEN lx_needs_sentences(lx_own.name)
        WHEN lx_by IS NOT NULL AND lx_can_answer(lx_own, lx_kind) AND lx_span > 0 THEN lx_within
    END
    FROM (
        VALUES (
            lx_corpus_id(corpus), context::VARCHAR, lx_window_width(width), lx_association_measure(measure),
            within IS NOT NULL
        )
    )
        AS lx_setting (lx_within, lx_kind, lx_span, lx_by, lx_is_part)
    LEFT JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_setting.lx_within
);

-- Rows that sum to the count of each ordered pair of words, <s> and </s> aside.
--   lx_corpus_id: The corpus.
--   lx_context: adjacent or distance2.
--   lx_id1: The earlier word.
--   lx_id2: The later word.
--   lx_count: How often they stand so.
CREATE VIEW lx_ngram_pairs (lx_corpus_id, lx_context, lx_id1, lx_id2, lx_count) AS
SELECT corpus_id, 'adjacent', word1_id, word2_id, count FROM lx_ngrams WHERE n = 2 AND word1_id > 1 AND word2_id > 1
UNION ALL
SELECT corpus_id, 'distance2', word1_id, word3_id, count FROM lx_ngrams WHERE n = 3 AND word1_id > 1 AND word3_id > 1;

-- One row per two places of a sentence that are at most 100 apart.
--   lx_corpus_id: The corpus.
--   lx_gap: How far apart; 1 for neighbours.
--   lx_id1: The lower id of their words.
--   lx_id2: The higher id.
CREATE VIEW lx_near_pairs (lx_corpus_id, lx_gap, lx_id1, lx_id2) AS
SELECT corpus_id, gap, least(earlier, later), greatest(earlier, later)
FROM (
    SELECT corpus_id, gap, unnest(tokens[:-gap - 1]) AS earlier, unnest(tokens[gap + 1:]) AS later
    FROM lx_sentences CROSS JOIN range(1, 101) AS lx_gaps (gap)
    WHERE gap < len(tokens)
);

-- One row per corpus, with what an argument can call it.
--   lx_corpus_id: The corpus.
--   lx_corpus: Its name.
--   lx_is_default: Whether it was loaded first, and so is meant by NULL.
CREATE VIEW lx_corpus_names (lx_corpus_id, lx_corpus, lx_is_default) AS
SELECT corpus_id, name, corpus_id = min(corpus_id) OVER () FROM lx_corpora;

-- Whether a row of lx_corpus_names is of this corpus. It takes columns, not the row, since DuckDB 1.5 would
-- apply a test of the row only after it had read every corpus.
CREATE MACRO lx_is_of(lx_called, lx_is_first, corpus) AS coalesce(lx_called = corpus::VARCHAR, lx_is_first);

-- One row per distinct word of each document.
--   lx_corpus_id: The corpus.
--   lx_corpus: Its name.
--   lx_is_default: Whether it was loaded first.
--   lx_unit: The document.
--   lx_id: The word.
CREATE VIEW lx_document_words AS
SELECT DISTINCT lx_corpus_names.*, document_id AS lx_unit, unnest(tokens) AS lx_id
FROM lx_sentences JOIN lx_corpus_names ON lx_corpus_id = corpus_id;

-- One row per word of each corpus in each context that counts places, with its margins.
--   lx_corpus_id: The corpus.
--   lx_corpus: Its name.
--   lx_is_default: Whether it was loaded first.
--   lx_context: The context.
--   lx_width: The width of a window; 0 in other contexts.
--   lx_id: The word's id.
--   lx_first: Its margin as the first word of a table: a + b.
--   lx_second: Its margin as the second: a + c.
--   lx_frequency: How often it occurs; NULL except in a window.
--   lx_total: N.
CREATE VIEW lx_margins AS
-- How often each word has so many others beside it in its sentence, on one side or the other.
WITH lx_sides AS (
    SELECT lx_corpus_id, lx_corpus, lx_is_default, lx_id, least(beside, 100) AS beside, count(*) AS count
    FROM (
        SELECT
            lx_corpus_names.*, unnest(tokens || list_reverse(tokens)) AS lx_id,
            unnest(range(len(tokens)) || range(len(tokens))) AS beside
        FROM lx_sentences JOIN lx_corpus_names ON lx_corpus_id = corpus_id
    )
    GROUP BY ALL
),
lx_ends AS (
    SELECT
        lx_corpus_names.*, lx_context, 0 AS lx_width,
        unnest([lx_id1, lx_id2]) AS lx_id, unnest([lx_count, 0]) AS as_first, unnest([0, lx_count]) AS as_second,
        NULL AS sides
    FROM lx_ngram_pairs JOIN lx_corpus_names USING (lx_corpus_id)
    UNION ALL
    -- A word that is always alone in its sentence has margins too.
    SELECT lx_corpus_names.*, lx_context, 0, word_id, 0, 0, NULL
    FROM lx_words JOIN lx_corpus_names ON lx_corpus_id = corpus_id
    CROSS JOIN (VALUES ('adjacent'), ('distance2')) AS lx_ordered (lx_context)
    WHERE word_id > 1
    UNION ALL
    SELECT
        lx_corpus_id, lx_corpus, lx_is_default, 'window', lx_width, lx_id, count * least(beside, lx_width) AS met, met,
        count
    FROM lx_sides CROSS JOIN range(1, 101) AS lx_widths (lx_width)
),
lx_sums AS (
    SELECT
        * EXCLUDE (as_first, as_second, sides), sum(as_first)::BIGINT AS lx_first, sum(as_second)::BIGINT AS lx_second,
        sum(sides)::BIGINT // 2 AS lx_frequency
    FROM lx_ends
    GROUP BY ALL
)
SELECT
    *, (
        sum(lx_first) OVER (PARTITION BY lx_corpus_id, lx_corpus, lx_is_default, lx_context, lx_width)
    )::BIGINT AS lx_total
FROM lx_sums;

-- Whether a row of lx_margins is for this context and width. A constant width spares the others in any context.
CREATE MACRO lx_is_for(lx_its_context, lx_its_width, context, width) AS
    lx_its_context = context AND lx_its_width IN (0, width::INTEGER)
    AND lx_its_width = CASE WHEN context = 'window' THEN width::INTEGER ELSE 0 END;
