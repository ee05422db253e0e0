-- What the lists of associated items share. contexts.sql says what is counted. A list is about one corpus and one
-- context, so it counts for those alone, and can count a part, or lemmas, or tags.

-- The row of lx_counting, with lx_context, and how far it reaches from the first word: from lx_nearest places away,
-- to lx_left places before it and lx_right after.
CREATE MACRO lx_pairing(corpus, within, by, pos, context, width, lx_before, lx_after, measure) AS TABLE
SELECT lx_row.*, lx_reach.*
FROM lx_counting(corpus, within, "by", pos) AS lx_row, (
    SELECT
        lx_context, CASE lx_context WHEN 'distance2' THEN 2 ELSE 1 END AS lx_nearest,
        CASE WHEN lx_context = 'window' THEN coalesce(lx_left, lx_width)::INTEGER ELSE lx_nearest END AS lx_left,
        CASE WHEN lx_context = 'window' THEN coalesce(lx_right, lx_width)::INTEGER ELSE lx_nearest END AS lx_right
    FROM (
        VALUES (
            context::VARCHAR, lx_window_width(width), lx_before::DOUBLE, lx_after::DOUBLE,
            lx_association_measure(measure)
        )
    )
        AS lx_args (lx_context, lx_width, lx_left, lx_right, lx_measure)
    WHERE CASE
        WHEN lx_measure IS NULL OR lx_width IS NULL THEN false
        WHEN coalesce(lx_left, lx_right) IS NULL THEN true
        WHEN lx_context = 'window' AND list_has_all(range(101), [lx_left, lx_right])
            AND coalesce(lx_left + lx_right, 1) > 0 THEN true
        ELSE lx_fail(
            'left and right are for the context window. They are whole numbers from 0 to 100, and not both 0.'
        ) = 0
    END
) AS lx_reach
WHERE lx_can_answer(lx_own, lx_context);

-- One row (lx_unit, lx_id) per item of each sentence or document, and one for the id 0, which so counts the units.
-- `lists` names the result of lx_item_lists.
CREATE MACRO lx_list_members(lists, context) AS TABLE
SELECT lx_sentence AS lx_unit, unnest(list_distinct(lx_items) || [0]) AS lx_id FROM query_table(lists)
WHERE context = 'sentence'
UNION ALL
SELECT DISTINCT lx_document, unnest(lx_items || [0]) FROM query_table(lists) WHERE context = 'document';

-- Rows of (lx_id1, lx_id2, lx_count) that sum to how often two items stand within reach, in that order. In a window,
-- the lower id is first, and each of two like items has the other in its window.
CREATE MACRO lx_meetings(pairing, lists, context) AS TABLE
SELECT
    CASE WHEN context = 'window' THEN least(lx_earlier, lx_later) ELSE lx_earlier END AS lx_id1,
    CASE WHEN context = 'window' THEN greatest(lx_earlier, lx_later) ELSE lx_later END AS lx_id2,
    CASE WHEN context = 'window' AND lx_earlier = lx_later THEN 2 ELSE 1 END AS lx_count
FROM (
    SELECT unnest(lx_items[:-lx_gap - 1]) AS lx_earlier, unnest(lx_items[lx_gap + 1:]) AS lx_later
    FROM query_table(lists), (SELECT unnest(range(lx_nearest, lx_right + 1)) AS lx_gap FROM query_table(pairing))
    WHERE context NOT IN ('sentence', 'document') AND lx_gap < len(lx_items)
);

-- One row per item of the named lists: its margins as the first and the second word of a table (lx_first, lx_second),
-- in a window how often it occurs (lx_frequency), and N (lx_total).
CREATE MACRO lx_list_margins(pairing, lists, context) AS TABLE
WITH lx_slots AS (
    SELECT lx_id, lx_before, lx_after, lx_nearest, least(lx_before, lx_right) + least(lx_after, lx_left) AS lx_windows
    FROM (
        SELECT
            unnest(lx_items) AS lx_id, unnest(range(len(lx_items))) AS lx_before,
            unnest(range(len(lx_items) - 1, -1, -1)) AS lx_after
        FROM query_table(lists)
        WHERE context NOT IN ('sentence', 'document')
    ), query_table(pairing)
),
lx_counted (lx_id, lx_first, lx_second, lx_frequency) AS (
    SELECT lx_id, count(*), count(*), NULL FROM lx_list_members(lists, context) GROUP BY lx_id
    UNION ALL
    SELECT lx_id, sum(lx_opens)::BIGINT, sum(lx_ends)::BIGINT, sum(lx_one)::BIGINT
    FROM (
        SELECT
            lx_id, CASE WHEN context = 'window' THEN lx_windows ELSE (lx_after >= lx_nearest)::INTEGER END AS lx_opens,
            CASE WHEN context = 'window' THEN lx_windows ELSE (lx_before >= lx_nearest)::INTEGER END AS lx_ends,
            CASE WHEN context = 'window' THEN 1 END AS lx_one
        FROM lx_slots
    )
    GROUP BY lx_id
)
SELECT *, coalesce(max(lx_first) FILTER (lx_id = 0) OVER (), sum(lx_first) OVER ())::BIGINT AS lx_total FROM lx_counted;

-- The same, from the stored counts where those are enough. `pairing` names the result of lx_pairing.
CREATE MACRO lx_item_margins(pairing, lists, context) AS TABLE
WITH lx_unstored AS (
    FROM query_table(lists)
    JOIN (
        SELECT lx_corpus_id FROM query_table(pairing) WHERE lx_from_text OR lx_context = 'window'
    ) USING (lx_corpus_id)
),
lx_stored AS NOT MATERIALIZED (FROM query_table(pairing) WHERE NOT lx_from_text)
FROM lx_list_margins(pairing, 'lx_unstored', context)
UNION ALL
SELECT
    word_id, CASE WHEN lx_context = 'sentence' THEN sentences ELSE documents END AS lx_units, lx_units, NULL, lx_total
FROM (
    SELECT *, CASE WHEN context = 'sentence' THEN lx_own.sentences ELSE lx_own.documents END AS lx_total FROM lx_stored
    WHERE context IN ('sentence', 'document')
)
JOIN lx_words ON corpus_id = lx_corpus_id
UNION ALL
SELECT lx_id, sum(lx_opens)::BIGINT, sum(lx_ends)::BIGINT, NULL, (sum(sum(lx_opens)) OVER ())::BIGINT
FROM (
    SELECT unnest([lx_id1, lx_id2]) AS lx_id, unnest([lx_count, 0]) AS lx_opens, unnest([0, lx_count]) AS lx_ends
    FROM lx_stored JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context)
    WHERE lx_is_ordered(context)
    UNION ALL
    -- A word that is always alone in its sentence has margins too.
    SELECT word_id, 0, 0 FROM (FROM lx_stored WHERE lx_is_ordered(context)) JOIN lx_words ON corpus_id = lx_corpus_id
)
GROUP BY lx_id;

-- The least expected count that a list takes. By default it is 1 for the measures of effect size, which
-- give their best score to any rare word that is only ever seen with another, and 0 for the rest.
CREATE MACRO lx_least_expected(min_expected, measure) AS coalesce(
    min_expected, (measure IN ('yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi'))::INTEGER
);

-- The best `k` rows of the relation named by `tables`, as lx_scored gives them, with lx_rank. An unsigned measure
-- counts against words that avoid each other, and Fisher's p is ranked by its logarithm, which is never too small
-- for a double. Ties go to the higher count, then to the lower lx_tie.
CREATE MACRO lx_most_associated(tables, measure, k) AS TABLE
SELECT *, row_number() OVER (ORDER BY lx_strength DESC NULLS LAST, lx_o11 DESC, lx_tie) AS lx_rank
FROM (
    SELECT *, CASE
        WHEN measure = 'fisher' THEN sign(lx_e - lx_o11) * lx_log_p
        WHEN measure IN ('log_likelihood', 'chi_squared') THEN sign(lx_o11 - lx_e) * lx_score
        ELSE lx_score
    END AS lx_strength
    FROM lx_scored(tables, measure)
)
QUALIFY lx_rank <= lx_at_most('k', k);
