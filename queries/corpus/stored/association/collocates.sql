-- How often each item is near the hits in the relation named by `hits`, as rows of (lx_id, lx_is_before, lx_count). A
-- hit's own tokens are not near it. Rows with the id 0 sum to the hits' margin, and the one with the id 1 counts the
-- hits.
CREATE MACRO lx_near_hits(pairing, hits, context) AS TABLE
WITH lx_counted_forms AS (FROM lx_form_items(pairing)),
lx_sentences_read AS (
    SELECT DISTINCT lx_corpus_id, lx_sentence, lx_sentence AS lx_unit FROM query_table(hits) WHERE context <> 'document'
    UNION ALL
    SELECT lx_corpus_id, sentence_id, lx_document
    FROM (SELECT DISTINCT lx_corpus_id, lx_document FROM query_table(hits) WHERE context = 'document')
    JOIN lx_sentences ON corpus_id = lx_corpus_id AND document_id = lx_document
),
lx_read AS NOT MATERIALIZED (
    SELECT lx_unit, position AS lx_at, lx_id
    FROM lx_tokens
    JOIN lx_sentences_read ON corpus_id = lx_corpus_id AND sentence_id = lx_sentence
    LEFT JOIN (SELECT lx_form, lx_id FROM lx_counted_forms) ON lx_form = form_id
),
-- Places count items, so that punctuation which the corpus drops takes no room in a window.
lx_placed AS MATERIALIZED (
    SELECT *, count(lx_id) OVER (PARTITION BY lx_unit ORDER BY lx_at) AS lx_place
    FROM (FROM lx_read WHERE context NOT IN ('sentence', 'document'))
),
lx_edges AS (
    SELECT DISTINCT lx_unit, lx_way, lx_place + (lx_way < 0 AND lx_id IS NULL)::INTEGER AS lx_edge
    FROM (SELECT unnest([lx_start, lx_end]) AS lx_at, unnest([-1, 1]) AS lx_way FROM query_table(hits))
    JOIN lx_placed USING (lx_at)
),
lx_near AS (
    SELECT lx_id, lx_way < 0 AND lx_is_ordered(context) AS lx_is_before
    FROM (
        SELECT
            lx_unit, lx_way,
            lx_edge + lx_way * unnest(
                range(lx_nearest, CASE WHEN lx_way < 0 THEN lx_left ELSE lx_right END + 1)
            ) AS lx_place
        FROM lx_edges, query_table(pairing)
    )
    JOIN (FROM lx_placed WHERE lx_id IS NOT NULL) USING (lx_unit, lx_place)
)
SELECT unnest([lx_id, 0]) AS lx_id, lx_is_before, count(*) AS lx_count FROM lx_near GROUP BY lx_near.lx_id, lx_is_before
UNION ALL
SELECT lx_id, false, count(*)
FROM (
    SELECT DISTINCT lx_unit, CASE WHEN lx_hit IS NULL THEN lx_id ELSE 0 END AS lx_id
    FROM lx_read
    LEFT JOIN (SELECT unnest(range(lx_start, lx_end + 1)) AS lx_hit FROM query_table(hits)) ON lx_hit = lx_at
    WHERE context IN ('sentence', 'document')
)
GROUP BY lx_id
UNION ALL
SELECT 1, false, count(*) FROM query_table(hits);

-- The same rows for the word lx_id of the relation named by `node`, from the stored counts.
CREATE MACRO lx_near_word(node, context) AS TABLE
WITH lx_in_sentences AS NOT MATERIALIZED (SELECT lx_corpus_id, lx_id FROM query_table(node) WHERE context = 'sentence'),
lx_in_ngrams AS NOT MATERIALIZED (
    SELECT lx_corpus_id, lx_context, lx_id FROM query_table(node) WHERE lx_is_ordered(context)
)
SELECT word2_id AS lx_id, false AS lx_is_before, count AS lx_count
FROM lx_in_sentences JOIN lx_word_pairs ON corpus_id = lx_corpus_id AND word1_id = lx_id
UNION ALL
SELECT word1_id, false, count FROM lx_in_sentences JOIN lx_word_pairs ON corpus_id = lx_corpus_id AND word2_id = lx_id
UNION ALL
SELECT 0, false, sentences FROM lx_in_sentences JOIN lx_words ON corpus_id = lx_corpus_id AND word_id = lx_id
UNION ALL
SELECT lx_2.word_id, false, 1
FROM lx_in_sentences
JOIN lx_long_sentences AS lx_1 ON lx_1.corpus_id = lx_corpus_id AND lx_1.word_id = lx_id
JOIN lx_long_sentences AS lx_2
    ON lx_2.corpus_id = lx_1.corpus_id AND lx_2.sentence_id = lx_1.sentence_id AND lx_2.word_id <> lx_1.word_id
UNION ALL
SELECT unnest([lx_id2, 0]), false, lx_count FROM lx_in_ngrams JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context)
WHERE lx_id1 = lx_id
UNION ALL
SELECT unnest([lx_id1, 0]), true, lx_count FROM lx_in_ngrams JOIN lx_ngram_pairs USING (lx_corpus_id, lx_context)
WHERE lx_id2 = lx_id;

-- One row per item near a query, and side: the cells of its table. `pairing` names the result of lx_pairing.
CREATE MACRO lx_collocate_tables(pairing, query, corpus, within, by, pos, context, min_count, min_confidence) AS TABLE
WITH lx_node AS MATERIALIZED (
    SELECT
        *, coalesce(lx_id > 1, false) AND NOT lx_from_text
            AND lx_context IN ('sentence', 'adjacent', 'distance2') AS lx_is_stored
    FROM lx_queries([query::VARCHAR], lx_corpus_id(corpus)), (SELECT * EXCLUDE (lx_own) FROM query_table(pairing))
),
lx_stored_node AS NOT MATERIALIZED (FROM lx_node WHERE lx_is_stored),
lx_asked AS (
    FROM lx_node WHERE CASE
        WHEN lx_is_stored THEN false
        WHEN NOT lx_lacks_text(lx_own) THEN true
        WHEN regexp_matches(lx_text, '[\s*?"\[]') THEN lx_needs_sentences(lx_own.name) = 0
    END
),
lx_part AS MATERIALIZED (FROM lx_documents_within(corpus, within)),
lx_found AS MATERIALIZED (FROM lx_hits('lx_asked', 'lx_part', min_confidence)),
lx_searched AS (FROM lx_node WHERE NOT lx_is_stored),
lx_counts AS MATERIALIZED (
    SELECT lx_id, lx_is_before, sum(lx_count)::BIGINT AS lx_o11
    FROM (FROM lx_near_word('lx_stored_node', context) UNION ALL FROM lx_near_hits('lx_searched', 'lx_found', context))
    GROUP BY ALL
),
lx_lists AS NOT MATERIALIZED (FROM lx_item_lists(pairing, 'lx_part', "by", pos))
-- A hit that opens with dropped punctuation has neighbours that no word's margin counts, so margins are kept whole.
SELECT
    lx_id, lx_is_before, lx_total, lx_o11, lx_frequency + lx_hits AS lx_frequencies, lx_own_margin - lx_o11 AS lx_o12,
    greatest(CASE WHEN lx_is_before THEN lx_first ELSE lx_second END - lx_o11, 0) AS lx_o21,
    greatest(lx_total - lx_own_margin - lx_o21, 0) AS lx_o22
FROM lx_counts
JOIN (SELECT lx_is_before, lx_o11 AS lx_own_margin FROM lx_counts WHERE lx_id = 0) USING (lx_is_before)
JOIN lx_item_margins(pairing, 'lx_lists', context) USING (lx_id),
    (SELECT max(lx_o11) AS lx_hits FROM lx_counts WHERE lx_id = 1)
WHERE lx_id > 1 AND lx_o11 >= coalesce(min_count, 0);

-- The `k` items most associated with a word, a phrase or a CQL query: collocate, score, count (together) and expected
-- (by chance). In the contexts adjacent and distance2, `side` says whether the collocate comes before or after. The
-- context is sentence by default, or window if `left` or `right` is given. `min_expected` defaults to 1 for Yule's Q
-- and Y, the odds ratio and the PMI family, and otherwise to 0.
-- Example: FROM collocates('crude oil', left := 3, right := 0, within := 'part=test')
CREATE MACRO collocates(
    word, corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3, min_expected := NULL,
    context := NULL, width := 5, lexicon := NULL, within := NULL, left := NULL, right := NULL, by := 'word',
    stop_words := NULL, min_confidence := 0.5
) AS TABLE
WITH lx_settings AS MATERIALIZED (
    FROM lx_pairing(corpus, within, "by", pos, lx_context_of(context, "left", "right"), width, "left", "right", measure)
),
lx_tables AS (
    SELECT * EXCLUDE (lx_rank), row(lx_rank, lx_word, lx_is_before) AS lx_tie
    FROM lx_collocate_tables(
        'lx_settings', word, corpus, within, "by", pos, lx_context_of(context, "left", "right"), min_count,
        min_confidence
    )
    JOIN lx_item_names('lx_settings', "by") USING (lx_id)
    WHERE (lx_o11 + lx_o12)::DOUBLE * (lx_o11 + lx_o21) >= lx_least_expected(min_expected, measure) * lx_total
),
lx_wanted AS (FROM lx_filtered('lx_tables', 'lx_settings', pos, stop_words, lexicon) WHERE lx_fits AND NOT lx_is_stop),
lx_best AS (
    SELECT *, CASE WHEN lx_is_before THEN 'before' WHEN lx_is_ordered(context) THEN 'after' END AS lx_side
    FROM lx_most_associated('lx_wanted', measure, k)
)
SELECT lx_word AS collocate, lx_score AS score, lx_o11 AS count, lx_e AS expected, lx_side AS side
FROM lx_best
ORDER BY lx_rank;

-- The context that `collocates` means.
CREATE MACRO lx_context_of(lx_named, lx_before, lx_after) AS
    coalesce(lx_named::VARCHAR, CASE WHEN coalesce(lx_before, lx_after) IS NULL THEN 'sentence' ELSE 'window' END);
