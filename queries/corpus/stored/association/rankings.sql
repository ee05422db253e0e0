-- Lists of the most associated words and pairs. contexts.sql says what is counted, and why in this shape.

-- One row per word key under the part of speech that it mostly has, function words aside.
--   lx_lexicon_id: The lexicon whose tag counts say so.
--   lx_pos: The part of speech.
--   lx_form: The word key.
CREATE VIEW lx_usual_pos (lx_lexicon_id, lx_pos, lx_form) AS
SELECT lexicon_id, 'n', form FROM lx_nouns
UNION ALL
SELECT lexicon_id, pos, form FROM lx_forms ANTI JOIN lx_function_words ON word = form WHERE pos <> 'n' AND rank = 1;

-- The rows of the relation named by `words` whose lx_word mostly has a part of speech; all of them if `pos` is NULL.
CREATE MACRO lx_of_pos(words, pos, lexicon) AS TABLE
WITH lx_keyed AS MATERIALIZED (
    SELECT lx_row.*, lx_tagger.lx_within, lx_word_key(lx_row.lx_word) AS lx_key
    FROM query_table(words) AS lx_row
    -- The lexicon is looked up only where there is a part of speech, since a corpus needs none.
    CROSS JOIN (
        SELECT lx_lexicon_id(lx_named_lexicon) AS lx_within
        FROM (VALUES (lx_wanted_pos(pos), lexicon::VARCHAR)) AS lx_filter (lx_letter, lx_named_lexicon)
        WHERE lx_letter IS NOT NULL
    ) AS lx_tagger
    WHERE pos IS NOT NULL
)
FROM query_table(words) WHERE pos IS NULL
UNION ALL
SELECT lx_keyed.* EXCLUDE (lx_within, lx_key)
FROM lx_keyed
JOIN lx_usual_pos ON lx_usual_pos.lx_lexicon_id = lx_keyed.lx_within AND lx_usual_pos.lx_form = lx_keyed.lx_key
WHERE lx_usual_pos.lx_pos = lx_wanted_pos(pos);

-- The least expected count that a list takes. By default it is 1 for the measures of effect size, which
-- give their best score to any rare word that is only ever seen with another, and 0 for the rest.
CREATE MACRO lx_least_expected(min_expected, measure) AS coalesce(
    min_expected, (measure IN ('yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi'))::INTEGER
);

-- The best `k` rows of the relation named by `tables`, which has the cells lx_o11 to lx_o22, with lx_e (expected),
-- lx_score and lx_rank. An unsigned measure counts against words that avoid each other, and Fisher's p is ranked by
-- its logarithm, which is never too small for a double. Ties go to the higher count, then to the lower lx_tie.
CREATE MACRO lx_most_associated(tables, measure, k) AS TABLE
SELECT *, row_number() OVER (ORDER BY lx_strength DESC NULLS LAST, lx_o11 DESC, lx_tie) AS lx_rank
FROM (
    SELECT *, CASE
        WHEN measure = 'fisher' THEN sign(lx_e - lx_o11) * lx_fisher_log_p(lx_o11, lx_o12, lx_o21, lx_o22)
        WHEN measure IN ('log_likelihood', 'chi_squared') THEN sign(lx_o11 - lx_e) * lx_score
        ELSE lx_score
    END AS lx_strength
    FROM (
        SELECT
            *, lx_expected(lx_o11, lx_o12, lx_o21, lx_o22) AS lx_e,
            lx_association(measure, lx_o11, lx_o12, lx_o21, lx_o22) AS lx_score
        FROM query_table(tables)
    )
)
QUALIFY lx_rank <= lx_at_most('k', k);

-- The `k` words most associated with a word: collocate, score, count (together) and expected (by chance).
-- In the contexts adjacent and distance2, `side` says whether the collocate comes before or after.
-- `pos` (n, v, a or r) restricts the collocates. `min_expected` defaults to 1 for Yule's Q and Y, the
-- odds ratio and the PMI family, and otherwise to 0.
CREATE MACRO collocates(
    word, corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3,
    min_expected := NULL, context := 'sentence', width := 5, lexicon := NULL
) AS TABLE
WITH lx_node AS MATERIALIZED (
    SELECT lx_corpus_id, lx_context, lx_width, lx_word_id(lx_typed_node, lx_corpus_id) AS lx_id
    FROM (VALUES (word::VARCHAR, lx_corpus_for(corpus, context, width, measure), context::VARCHAR, width::INTEGER))
        AS lx_asked_node (lx_typed_node, lx_corpus_id, lx_context, lx_width)
),
lx_node_margins AS MATERIALIZED (
    SELECT lx_margins.*
    FROM lx_node JOIN lx_margins USING (lx_corpus_id, lx_id)
    WHERE lx_is_of(lx_margins.lx_corpus, lx_margins.lx_is_default, corpus)
        AND lx_is_for(lx_margins.lx_context, lx_margins.lx_width, context, width)
),
lx_its_units AS MATERIALIZED (
    SELECT lx_corpus_id, lx_context, lx_unit
    FROM lx_node JOIN lx_unit_words USING (lx_corpus_id, lx_context, lx_id)
    WHERE lx_unit_words.lx_context = context AND lx_is_of(lx_unit_words.lx_corpus, lx_unit_words.lx_is_default, corpus)
),
lx_in_sentences AS NOT MATERIALIZED (FROM lx_node WHERE context = 'sentence'),
lx_in_ngrams AS NOT MATERIALIZED (FROM lx_node WHERE lx_is_ordered(context)),
lx_counts (lx_id, lx_is_before, lx_count) AS (
    SELECT word2_id, false, count
    FROM lx_in_sentences JOIN lx_word_pairs ON corpus_id = lx_corpus_id AND word1_id = lx_id
    UNION ALL
    SELECT word1_id, false, count
    FROM lx_in_sentences JOIN lx_word_pairs ON corpus_id = lx_corpus_id AND word2_id = lx_id
    UNION ALL
    SELECT lx_id, false, 1
    FROM lx_its_units JOIN lx_unit_words USING (lx_corpus_id, lx_context, lx_unit)
    WHERE lx_unit_words.lx_context = context AND lx_is_of(lx_unit_words.lx_corpus, lx_unit_words.lx_is_default, corpus)
    UNION ALL
    SELECT lx_id2, false, lx_count
    FROM lx_in_ngrams JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context) WHERE lx_id1 = lx_id
    UNION ALL
    SELECT lx_id1, true, lx_count
    FROM lx_in_ngrams JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context) WHERE lx_id2 = lx_id
    UNION ALL
    SELECT unnest(tokens[greatest(place - lx_width, 1):place + lx_width]), false, 1
    FROM (FROM lx_node WHERE context = 'window') AS lx_in_windows
    JOIN (
        SELECT corpus_id, tokens, generate_subscripts(tokens, 1) AS place, unnest(tokens) AS word_id FROM lx_sentences
    ) AS lx_token ON corpus_id = lx_corpus_id AND word_id = lx_id
),
lx_partners AS MATERIALIZED (
    SELECT lx_summed.*, lx_corpus_id, lx_first AS lx_own_first, lx_second AS lx_own_second
    FROM (SELECT lx_id, lx_is_before, sum(lx_count)::BIGINT AS lx_o11 FROM lx_counts GROUP BY ALL) AS lx_summed
    CROSS JOIN lx_node_margins
    WHERE lx_summed.lx_id <> lx_node_margins.lx_id AND lx_summed.lx_o11 >= coalesce(min_count, 0)
),
lx_tables AS (
    SELECT
        lx_word, lx_is_before, lx_total, lx_id_pair(lx_id, lx_is_before::INTEGER) AS lx_tie, lx_o11,
        CASE WHEN lx_is_before THEN lx_first ELSE lx_own_first END - lx_o11 AS lx_o12,
        CASE WHEN lx_is_before THEN lx_own_second ELSE lx_second END - lx_o11 AS lx_o21,
        lx_total - lx_o11 - lx_o12 - lx_o21 AS lx_o22
    FROM lx_partners JOIN lx_margins USING (lx_corpus_id, lx_id)
    WHERE lx_is_of(lx_margins.lx_corpus, lx_margins.lx_is_default, corpus)
        AND lx_is_for(lx_margins.lx_context, lx_margins.lx_width, context, width)
),
lx_wanted AS (
    FROM lx_of_pos('lx_tables', pos, lexicon)
    WHERE (lx_o11 + lx_o12)::DOUBLE * (lx_o11 + lx_o21) >= lx_least_expected(min_expected, measure) * lx_total
),
lx_best AS (
    SELECT *, CASE WHEN lx_is_before THEN 'before' WHEN lx_is_ordered(context) THEN 'after' END AS lx_side
    FROM lx_most_associated('lx_wanted', measure, k)
)
SELECT lx_word AS collocate, lx_score AS score, lx_o11 AS count, lx_e AS expected, lx_side AS side
FROM lx_best
ORDER BY lx_rank;

-- One row (lx_id1, lx_id2, lx_o11) per two different words that meet, out of the rows of lx_margins in the
-- relation named by `words`. Where order does not matter, the lower id is first.
CREATE MACRO lx_met_pairs(words, corpus, context, width) AS TABLE
WITH lx_whole AS MATERIALIZED (
    SELECT min(lx_corpus_id) AS lx_corpus_id, min(lx_context) AS lx_context FROM query_table(words)
),
lx_members AS MATERIALIZED (
    SELECT lx_unit_words.lx_unit, lx_unit_words.lx_id
    FROM lx_unit_words JOIN query_table(words) AS lx_row USING (lx_corpus_id, lx_context, lx_id)
    WHERE lx_unit_words.lx_context = context AND lx_is_of(lx_unit_words.lx_corpus, lx_unit_words.lx_is_default, corpus)
),
lx_affordable AS MATERIALIZED (
    SELECT lx_members.*
    FROM lx_members, (
        SELECT CASE WHEN sum(lx_size * lx_size / 2) > 5e8 THEN lx_fail(
            'The documents or sentences are too long to pair so many words: over 500 million pairings. '
            || 'Raise min_count, name a part of speech, or use the context window.'
        ) END AS lx_refusal
        FROM (SELECT count(*) AS lx_size FROM lx_members GROUP BY lx_unit)
    )
    WHERE lx_refusal IS NULL
),
lx_counts (lx_id1, lx_id2, lx_count) AS (
    SELECT word1_id, word2_id, count
    FROM (FROM lx_whole WHERE context = 'sentence') AS lx_in_sentences JOIN lx_word_pairs ON corpus_id = lx_corpus_id
    UNION ALL
    SELECT lx_1.lx_id, lx_2.lx_id, 1
    FROM lx_affordable AS lx_1 JOIN lx_affordable AS lx_2 ON lx_2.lx_unit = lx_1.lx_unit AND lx_1.lx_id < lx_2.lx_id
    UNION ALL
    SELECT lx_id1, lx_id2, lx_count
    FROM lx_whole JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context)
    WHERE lx_is_ordered(context)
    UNION ALL
    SELECT lx_id1, lx_id2, 1
    FROM lx_whole JOIN lx_near_pairs USING (lx_corpus_id)
    WHERE context = 'window' AND lx_gap <= width
)
SELECT lx_id1, lx_id2, sum(lx_count)::BIGINT AS lx_o11
FROM lx_counts
JOIN query_table(words) AS lx_1 ON lx_1.lx_id = lx_counts.lx_id1
JOIN query_table(words) AS lx_2 ON lx_2.lx_id = lx_counts.lx_id2
WHERE lx_id1 <> lx_id2
GROUP BY ALL;

-- The rows (lx_id1, lx_id2, lx_o11) of the relation named by `pairs`, with their other cells.
-- `words` names their rows of lx_margins.
CREATE MACRO lx_pair_cells(pairs, words) AS TABLE
SELECT
    lx_row.*, lx_1.lx_first - lx_row.lx_o11 AS lx_o12, lx_2.lx_second - lx_row.lx_o11 AS lx_o21,
    lx_1.lx_total - lx_1.lx_first - lx_o21 AS lx_o22
FROM query_table(pairs) AS lx_row
LEFT JOIN query_table(words) AS lx_1 ON lx_1.lx_id = lx_row.lx_id1
LEFT JOIN query_table(words) AS lx_2 ON lx_2.lx_id = lx_row.lx_id2;

-- One row (lx_id1, lx_id2) per two words, out of the rows of lx_margins in the relation named by `words`, that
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
WHERE lx_id1 < lx_id2 OR lx_id1 > lx_id2 AND lx_is_ordered(context);

-- The `k` most associated pairs of a corpus: word1, word2, score, count (together) and expected (by
-- chance). The options are those of `collocates`, and `pos` restricts both words. k := NULL gives every
-- pair, and min_count := 0 includes those that never meet.
CREATE MACRO top_pairs(
    corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3,
    min_expected := NULL, context := 'sentence', width := 5, lexicon := NULL
) AS TABLE
WITH lx_frequent AS (
    SELECT lx_margins.*
    FROM (VALUES (lx_corpus_for(corpus, context, width, measure))) AS lx_asked_corpus (lx_corpus_id)
    JOIN lx_margins USING (lx_corpus_id)
    WHERE lx_is_of(lx_margins.lx_corpus, lx_margins.lx_is_default, corpus)
        AND lx_is_for(lx_margins.lx_context, lx_margins.lx_width, context, width) AND greatest(lx_first, lx_second) >= coalesce(min_count, 0)
),
lx_eligible AS MATERIALIZED (FROM lx_of_pos('lx_frequent', pos, lexicon)),
lx_met AS (FROM lx_met_pairs('lx_eligible', corpus, context, width) WHERE lx_o11 >= coalesce(min_count, 0)),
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
lx_tables AS (
    SELECT *, lx_id_pair(lx_id1, lx_id2) AS lx_tie
    FROM (FROM lx_met_tables UNION ALL FROM lx_pair_cells('lx_unmet', 'lx_eligible'))
),
lx_best AS (FROM lx_most_associated('lx_tables', measure, k))
SELECT lx_1.lx_word AS word1, lx_2.lx_word AS word2, lx_score AS score, lx_o11 AS count, lx_e AS expected
FROM lx_best
LEFT JOIN lx_eligible AS lx_1 ON lx_1.lx_id = lx_best.lx_id1
LEFT JOIN lx_eligible AS lx_2 ON lx_2.lx_id = lx_best.lx_id2
ORDER BY lx_rank;
