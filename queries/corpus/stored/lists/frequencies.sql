-- One row per word of a corpus or of a part, most frequent first: word, rank (in this list), count, per_million,
-- sentences and documents (that hold it), and idf, which is ln(all documents / those that hold it).
-- Example: FROM frequencies(within := 'part=test', pos := 'n', k := 20)
CREATE MACRO frequencies(
    corpus := NULL, k := NULL, within := NULL, by := 'word', pos := NULL, stop_words := NULL, lexicon := NULL
) AS TABLE
WITH lx_settings AS MATERIALIZED (FROM lx_counting(corpus, within, "by", pos)),
lx_part AS (
    FROM lx_documents_within(corpus, within)
    JOIN (SELECT lx_corpus_id FROM lx_settings WHERE lx_from_text) USING (lx_corpus_id)
),
-- The id 0 stands once in each sentence, and so counts them and the documents.
lx_by_document AS (
    SELECT lx_id, lx_document, count(lx_is_token) AS lx_count, count(*) - count(lx_is_token) AS lx_sentences
    FROM (
        SELECT lx_document, unnest(lx_items || list_distinct(lx_items) || [0]) AS lx_id, unnest(lx_items) AS lx_is_token
        FROM lx_item_lists('lx_settings', 'lx_part', "by", pos)
    )
    GROUP BY ALL
),
lx_counts AS (
    SELECT *, sum(lx_count) OVER () AS lx_size, max(lx_documents) OVER () AS lx_all_documents
    FROM (
        SELECT lx_id, sum(lx_count) AS lx_count, sum(lx_sentences) AS lx_sentences, count(*) AS lx_documents
        FROM lx_by_document GROUP BY ALL
    )
    WHERE within IS NOT NULL OR "by" <> 'word' OR pos IS NOT NULL
),
lx_named AS (
    SELECT lx_word, lx_count, lx_sentences, lx_documents, lx_size, lx_all_documents
    FROM lx_counts JOIN lx_item_names('lx_settings', "by") USING (lx_id)
    WHERE lx_id > 1
    UNION ALL
    SELECT lx_words.word, count, sentences, documents, lx_own.tokens, lx_own.documents
    FROM lx_settings JOIN lx_words ON corpus_id = lx_corpus_id
    WHERE word_id > 1 AND NOT lx_from_text
),
lx_best AS (
    SELECT *, row_number() OVER (ORDER BY lx_count DESC, lx_word) AS lx_rank
    FROM lx_filtered('lx_named', 'lx_settings', pos, stop_words, lexicon)
    WHERE lx_fits AND NOT lx_is_stop
    QUALIFY lx_rank <= lx_at_most('k', k)
)
SELECT
    lx_word AS word, lx_rank AS rank, lx_count::BIGINT AS count, 1e6 * lx_count / nullif(lx_size, 0) AS per_million,
    lx_sentences::BIGINT AS sentences, lx_documents AS documents, ln(lx_all_documents / lx_documents) AS idf
FROM lx_best
ORDER BY lx_rank;

-- Rows that sum to the count of each run of n items, <s> and </s> included: lx_phrase, lx_count, lx_has_mark, and
-- lx_is_listed, which is false if it opens or ends with a stop word, or ends with a word of another part of speech.
-- `names` is the result of lx_filtered for the items' names.
CREATE MACRO lx_phrase_counts(counting, documents, names, n, by, pos) AS TABLE
WITH lx_sized AS MATERIALIZED (
    SELECT * REPLACE (lx_from_text OR lx_n > lx_own.ngram_order AS lx_from_text)
    FROM (
        SELECT *, CASE
            WHEN n IN (1, 2, 3, 4, 5) AND (n <= lx_own.ngram_order OR NOT lx_lacks_text(lx_own)) THEN n::INTEGER
            ELSE lx_fail(format(
                'The corpus ''{}'' has n-grams of 1 to {} words.', lx_own.name,
                CASE WHEN lx_lacks_text(lx_own) THEN lx_own.ngram_order ELSE 5 END
            ))
        END AS lx_n
        FROM query_table(counting)
    )
),
lx_read AS (
    FROM query_table(documents) JOIN (SELECT lx_corpus_id FROM lx_sized WHERE lx_from_text) USING (lx_corpus_id)
),
lx_runs AS (
    SELECT
        lx_n, unnest(lx_all[:-lx_n]) AS lx_1, unnest(CASE WHEN lx_n > 2 THEN lx_all[2:1 - lx_n] END) AS lx_2,
        unnest(CASE WHEN lx_n > 3 THEN lx_all[3:2 - lx_n] END) AS lx_3,
        unnest(CASE WHEN lx_n > 4 THEN lx_all[4:-2] END) AS lx_4,
        unnest(lx_all[lx_n:]) AS lx_last
    FROM (SELECT lx_n, [0] || lx_items || [1] AS lx_all FROM lx_item_lists(counting, 'lx_read', "by", pos), lx_sized)
),
lx_counts AS (
    SELECT
        lx_n, abs(lx_1) AS lx_1, abs(lx_2) AS lx_2, abs(lx_3) AS lx_3, abs(lx_4) AS lx_4, lx_last, count(*) AS lx_count
    FROM lx_runs
    GROUP BY ALL
    UNION ALL
    SELECT
        lx_n, word1_id, CASE WHEN lx_n > 2 THEN word2_id END, CASE WHEN lx_n > 3 THEN word3_id END,
        CASE WHEN lx_n > 4 THEN word4_id END,
        coalesce(word5_id, word4_id, word3_id, word2_id), count
    FROM (FROM lx_sized WHERE NOT lx_from_text AND n > 1)
    JOIN lx_ngrams ON corpus_id = lx_corpus_id AND lx_ngrams.n = lx_n
    UNION ALL
    SELECT 1, word_id, NULL, NULL, NULL, word_id, count
    FROM (FROM lx_sized WHERE NOT lx_from_text AND n = 1) JOIN lx_words ON corpus_id = lx_corpus_id
    WHERE count > 0
)
SELECT
    concat_ws(
        ' ', CASE WHEN lx_n > 1 THEN lx_opener.lx_word END,
        lx_second.lx_word, lx_third.lx_word, lx_fourth.lx_word, lx_head.lx_word
    ) AS lx_phrase,
    lx_count, least(lx_1, abs(lx_last)) < 2 AS lx_has_mark,
    lx_last >= 0 AND lx_head.lx_fits AND NOT (lx_opener.lx_is_stop OR lx_head.lx_is_stop)
        AND lx_opener.lx_word IS NOT NULL AS lx_is_listed
FROM lx_counts
LEFT JOIN query_table(names) AS lx_opener ON lx_opener.lx_id = lx_1
LEFT JOIN query_table(names) AS lx_head ON lx_head.lx_id = abs(lx_last)
LEFT JOIN (FROM query_table(names) WHERE n > 2) AS lx_second ON lx_second.lx_id = lx_2
LEFT JOIN (FROM query_table(names) WHERE n > 3) AS lx_third ON lx_third.lx_id = lx_3
LEFT JOIN (FROM query_table(names) WHERE n > 4) AS lx_fourth ON lx_fourth.lx_id = lx_4;

-- The `k` most frequent runs of n words, from 1 to 5: ngram and count. A sentence has <s> before it and </s> after.
-- `pos` is that of the last word. With `stop_words`, neither a stop word nor a mark may open or end a run.
CREATE MACRO ngram_frequencies(
    n, corpus := NULL, k := 20, within := NULL, by := 'word', pos := NULL, stop_words := NULL, lexicon := NULL
) AS TABLE
WITH lx_settings AS MATERIALIZED (FROM lx_counting(corpus, within, "by", pos)),
lx_part AS (FROM lx_documents_within(corpus, within)),
lx_all_names AS (FROM lx_item_names('lx_settings', "by")),
lx_names AS MATERIALIZED (FROM lx_filtered('lx_all_names', 'lx_settings', pos, stop_words, lexicon)),
lx_best AS (
    SELECT *, row_number() OVER (ORDER BY lx_count DESC, lx_phrase) AS lx_rank
    FROM lx_phrase_counts('lx_settings', 'lx_part', 'lx_names', n, "by", pos)
    WHERE lx_is_listed AND NOT (lx_has_mark AND (stop_words IS NOT NULL OR pos IS NOT NULL))
    QUALIFY lx_rank <= lx_at_most('k', k)
)
SELECT lx_phrase AS ngram, lx_count AS count FROM lx_best ORDER BY lx_rank;
