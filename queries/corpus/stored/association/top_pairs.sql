-- The most associated pairs of a corpus. contexts.sql says what is counted.

-- One row per item that a list of pairs may hold: its row of lx_item_margins, with lx_word and lx_rank.
CREATE MACRO lx_pairable(pairing, lists, context, by, pos, stop_words, min_count, lexicon) AS TABLE
WITH lx_frequent AS (
    FROM lx_item_margins(pairing, lists, context) JOIN lx_item_names(pairing, "by") USING (lx_id)
    WHERE lx_id > 1 AND greatest(lx_first, lx_second) >= coalesce(min_count, 0)
)
FROM lx_filtered('lx_frequent', pairing, pos, stop_words, lexicon) WHERE lx_fits AND NOT lx_is_stop;

-- The result of lx_item_lists for a list of pairs. It is empty where the stored counts are enough.
CREATE MACRO lx_lists_to_pair(pairing, corpus, within, by, pos) AS TABLE
WITH lx_part AS (
    FROM lx_documents_within(corpus, within)
    JOIN (
        SELECT lx_corpus_id FROM query_table(pairing) WHERE lx_from_text OR lx_context IN ('window', 'document')
    ) USING (lx_corpus_id)
)
FROM lx_item_lists(pairing, 'lx_part', "by", pos);

-- One row (lx_id1, lx_id2, lx_o11) per two items that meet, out of those in the relation named by `words`. Where
-- order does not matter, the lower id is first. An item can meet itself, except in a sentence or a document.
CREATE MACRO lx_met_pairs(pairing, lists, words, context) AS TABLE
WITH lx_stored AS NOT MATERIALIZED (SELECT lx_corpus_id, lx_context FROM query_table(pairing) WHERE NOT lx_from_text),
lx_held AS MATERIALIZED (
    SELECT lx_unit, lx_id
    FROM (
        FROM lx_list_members(lists, context)
        UNION ALL
        SELECT sentence_id, word_id FROM (FROM lx_stored WHERE context = 'sentence')
        JOIN lx_long_sentences ON corpus_id = lx_corpus_id
    )
    JOIN query_table(words) USING (lx_id)
),
lx_affordable AS MATERIALIZED (
    SELECT lx_held.*
    FROM lx_held, (
        SELECT CASE WHEN sum(lx_size * lx_size / 2) > 5e8 THEN lx_fail(
            'The documents or sentences are too long to pair so many words: over 500 million pairings. '
            || 'Raise min_count, name a part of speech, or use the context window.'
        ) END AS lx_refusal
        FROM (SELECT count(*) AS lx_size FROM lx_held GROUP BY lx_unit)
    )
    WHERE lx_refusal IS NULL
),
lx_counts (lx_id1, lx_id2, lx_count) AS (
    SELECT word1_id, word2_id, count FROM (FROM lx_stored WHERE context = 'sentence')
    JOIN lx_word_pairs ON corpus_id = lx_corpus_id
    UNION ALL
    SELECT lx_id1, lx_id2, lx_count FROM lx_stored JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context)
    WHERE lx_is_ordered(context)
    UNION ALL
    SELECT lx_1.lx_id, lx_2.lx_id, 1
    FROM lx_affordable AS lx_1 JOIN lx_affordable AS lx_2 ON lx_2.lx_unit = lx_1.lx_unit AND lx_1.lx_id < lx_2.lx_id
    UNION ALL
    FROM lx_meetings(pairing, lists, context)
)
SELECT lx_id1, lx_id2, sum(lx_count)::BIGINT AS lx_o11
FROM lx_counts
JOIN query_table(words) AS lx_1 ON lx_1.lx_id = lx_counts.lx_id1
JOIN query_table(words) AS lx_2 ON lx_2.lx_id = lx_counts.lx_id2
GROUP BY ALL;

-- The rows (lx_id1, lx_id2, lx_o11) of the relation named by `pairs`, with their other cells and their words' ranks.
-- `words` names the result of lx_pairable.
CREATE MACRO lx_pair_cells(pairs, words) AS TABLE
SELECT
    lx_row.*, lx_1.lx_first - lx_row.lx_o11 AS lx_o12, lx_2.lx_second - lx_row.lx_o11 AS lx_o21,
    lx_1.lx_total - lx_1.lx_first - lx_o21 AS lx_o22, lx_1.lx_frequency + lx_2.lx_frequency AS lx_frequencies,
    lx_1.lx_rank AS lx_rank1, lx_2.lx_rank AS lx_rank2
FROM query_table(pairs) AS lx_row
LEFT JOIN query_table(words) AS lx_1 ON lx_1.lx_id = lx_row.lx_id1
LEFT JOIN query_table(words) AS lx_2 ON lx_2.lx_id = lx_row.lx_id2;

-- One row (lx_id1, lx_id2) per two words, out of the rows of lx_pairable in the relation named by `words`, that
-- chance would bring together at least `least_expected` times. Words with equal margins are tested together.
CREATE MACRO lx_possible_pairs(words, least_expected, context) AS TABLE
WITH lx_firsts AS (SELECT lx_first, lx_total, list(lx_id) AS lx_ids1 FROM query_table(words) GROUP BY ALL),
lx_seconds AS (SELECT lx_second, list(lx_id) AS lx_ids2 FROM query_table(words) GROUP BY ALL),
lx_classes AS NOT MATERIALIZED (
    FROM lx_firsts, lx_seconds WHERE lx_first::DOUBLE * lx_second >= least_expected * lx_total
),
lx_checked AS (
    SELECT CASE WHEN sum(len(lx_ids1) * len(lx_ids2)) > 2e8 THEN lx_fail(
        'With min_count 0 this would rank over 100 million pairs that never meet. '
        || 'Raise min_count or min_expected, lower k, or name a part of speech.'
    ) END AS lx_refusal
    FROM lx_classes
)
FROM (
    SELECT lx_id1, unnest(lx_ids2) AS lx_id2
    FROM (SELECT unnest(lx_ids1) AS lx_id1, lx_ids2 FROM lx_classes, lx_checked WHERE lx_refusal IS NULL)
)
WHERE lx_id1 < lx_id2 OR lx_is_ordered(context) OR lx_id1 = lx_id2 AND context = 'window';

-- The `k` most associated pairs of a corpus: word1, word2, score, count (together) and expected (by
-- chance). The options are those of `collocates`, and `pos` restricts both words. k := NULL gives every
-- pair, and min_count := 0 includes those that never meet.
CREATE MACRO top_pairs(
    corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3,
    min_expected := NULL, context := 'sentence', width := 5, lexicon := NULL, within := NULL, by := 'word',
    stop_words := NULL
) AS TABLE
WITH lx_settings AS MATERIALIZED (FROM lx_pairing(corpus, within, "by", pos, context, width, NULL, NULL, measure)),
lx_lists AS NOT MATERIALIZED (FROM lx_lists_to_pair('lx_settings', corpus, within, "by", pos)),
lx_eligible AS MATERIALIZED (
    SELECT * REPLACE (row_number() OVER (ORDER BY lx_rank, lx_word) AS lx_rank)
    FROM lx_pairable('lx_settings', 'lx_lists', context, "by", pos, stop_words, min_count, lexicon)
),
lx_met AS (FROM lx_met_pairs('lx_settings', 'lx_lists', 'lx_eligible', context) WHERE lx_o11 >= coalesce(min_count, 0)),
lx_met_tables AS MATERIALIZED (
    FROM lx_pair_cells('lx_met', 'lx_eligible')
    WHERE (lx_o11 + lx_o12)::DOUBLE * (lx_o11 + lx_o21)
        >= lx_least_expected(min_expected, measure) * (lx_o11 + lx_o12 + lx_o21 + lx_o22)
),
-- Every measure ranks a pair that meets more often than by chance above any that never meets. Those are most of
-- all pairs, so they are made only if there are fewer than k of the former.
lx_still_needed AS MATERIALIZED (
    SELECT lx_eligible.*
    FROM lx_eligible, (
        SELECT count(*) FILTER (lx_o11::DOUBLE * lx_o22 > lx_o12::DOUBLE * lx_o21) AS lx_attracting FROM lx_met_tables
    )
    WHERE coalesce(min_count, 0) <= 0 AND lx_attracting < lx_at_most('k', k)
),
lx_unmet AS (
    SELECT lx_id1, lx_id2, 0 AS lx_o11
    FROM lx_possible_pairs('lx_still_needed', lx_least_expected(min_expected, measure), context)
    LEFT JOIN lx_met_tables USING (lx_id1, lx_id2)
    WHERE lx_met_tables.lx_o11 IS NULL AND coalesce(min_count, 0) <= 0
),
-- Where order does not matter, the commoner word is first.
lx_tables AS (
    SELECT *, CASE
        WHEN lx_rank1 < lx_rank2 OR lx_is_ordered(context) THEN lx_id_pair(lx_rank1, lx_rank2)
            ELSE lx_id_pair(lx_rank2, lx_rank1)
    END AS lx_tie
    FROM (FROM lx_met_tables UNION ALL FROM lx_pair_cells('lx_unmet', 'lx_eligible'))
),
lx_best AS (FROM lx_most_associated('lx_tables', measure, k))
SELECT lx_1.lx_word AS word1, lx_2.lx_word AS word2, lx_score AS score, lx_o11 AS count, lx_e AS expected
FROM lx_best
LEFT JOIN lx_eligible AS lx_1 ON lx_1.lx_rank = lx_tie >> 32
LEFT JOIN lx_eligible AS lx_2 ON lx_2.lx_rank = lx_tie & 4294967295
ORDER BY lx_best.lx_rank;
