-- One row per token of the hits in the relation named by `hits`, and of up to `lx_width` words on either side,
-- between the positions lx_first and lx_last. lx_side is -1 before the hit, 0 in it and 1 after it.
CREATE MACRO lx_tokens_around(hits) AS TABLE
FROM (
    SELECT
        lx_start, lx_width, position AS lx_at, lx_side, lx_distance, word_id IS NOT NULL AS lx_is_word,
        folded AS lx_folded, written AS lx_written, space AS lx_space
    FROM (
        SELECT
            *, (lx_at > lx_end)::INTEGER - (lx_at < lx_start)::INTEGER AS lx_side, abs(lx_at - lx_start) AS lx_distance
        FROM (
            -- This leaves room for the punctuation, and spares reading all of an enormous sentence for each hit.
            SELECT lx_corpus_id, lx_start, lx_end, lx_width, unnest(range(
                greatest(lx_start - 3 * lx_width - 8, lx_first), least(lx_end + 3 * lx_width + 8, lx_last) + 1
            )) AS lx_at
            FROM query_table(hits)
        )
    ) AS lx_wanted
    JOIN lx_tokens ON lx_tokens.corpus_id = lx_corpus_id AND position = lx_at
    LEFT JOIN lx_corpus_forms USING (corpus_id, form_id)
)
QUALIFY lx_side = 0
    OR sum(lx_is_word::INTEGER) OVER (
        PARTITION BY lx_start, lx_side ORDER BY lx_distance
    ) - lx_is_word::INTEGER < lx_width;

-- One row per hit of a word, a phrase or a CQL query, as it was written: before, word (the hit), after, document,
-- sentence (its number in the corpus, from 0), position (of its first token in the document, from 0), meta, line
-- (the three parts with their own spacing) and total (of hits, before `k` applies).
-- Example: FROM concordance('"oil" []{0,3} "gas"', within := 'part=test', sort := 'match,category')
CREATE MACRO concordance(
    word, other := NULL, corpus := NULL, k := 20, width := 7, within := NULL, context := 'sentence', sort := NULL,
    seed := NULL, min_confidence := 0.5
) AS TABLE
WITH lx_asked AS (FROM lx_queries([word::VARCHAR, other::VARCHAR], lx_text_corpus_id(corpus))),
lx_part AS (FROM lx_documents_within(corpus, within)),
lx_found AS MATERIALIZED (FROM lx_hits('lx_asked', 'lx_part', min_confidence)),
lx_kept AS NOT MATERIALIZED (
    FROM lx_found WHERE other IS NULL
    UNION ALL
    SELECT lx_found.*
    FROM lx_found JOIN (SELECT DISTINCT lx_sentence FROM lx_found WHERE lx_query = 2) USING (lx_sentence)
    WHERE other IS NOT NULL AND lx_query = 1
),
lx_layout AS MATERIALIZED (
    SELECT
        CASE WHEN lx_words BETWEEN 0 AND 1000 THEN lx_words
            ELSE lx_fail('The width must be between 0 and 1000.') END AS lx_width,
        lx_choice('context', lx_unit, ['sentence', 'document']) = 'document' AS lx_is_wide, lx_most,
        list_transform(string_split(lx_by, ','), lambda lx_it: lx_choice(
            'thing to sort by', trim(lx_it), ['left', 'match', 'right'] || lx_keys
        )) AS lx_sorting
    FROM (VALUES (lx_corpus_id(corpus), width::INTEGER, context::VARCHAR, lx_at_most('k', k), sort::VARCHAR))
        AS lx_args (lx_corpus_id, lx_words, lx_unit, lx_most, lx_by)
    LEFT JOIN (FROM lx_meta_keys WHERE sort IS NOT NULL) USING (lx_corpus_id)
),
-- A sample is the hits with the lowest digests, so it is the same on every machine and holds each smaller one.
lx_drawn AS (
    FROM (SELECT *, CASE WHEN seed IS NOT NULL THEN md5(concat(seed::BIGINT, ':', lx_start)) END AS lx_lot FROM lx_kept)
    QUALIFY row_number() OVER (ORDER BY lx_lot, lx_start)
        <= CASE WHEN seed IS NOT NULL OR sort IS NULL THEN lx_at_most('k', k) ELSE 9223372036854775807 END
),
lx_shown AS MATERIALIZED (
    SELECT
        lx_corpus_id, lx_document, lx_sentence, lx_start, lx_end, lx_width, name AS lx_name,
        lx_start - first_position AS lx_place,
        CASE WHEN lx_is_wide THEN first_position ELSE lx_first END AS lx_first,
        CASE WHEN lx_is_wide THEN last_position ELSE lx_last END AS lx_last
    FROM lx_drawn JOIN lx_documents ON corpus_id = lx_corpus_id AND document_id = lx_document, lx_layout
),
lx_lines AS (
    SELECT lx_start, map(list(lx_side), list(lx_text)) AS lx_texts, map(list(lx_side), list(lx_words)) AS lx_sides
    FROM (
        SELECT
            lx_start, lx_side, string_agg(lx_written || lx_space, '' ORDER BY lx_at) AS lx_text,
            string_agg(lx_folded, ' ' ORDER BY lx_distance) FILTER (lx_side = 0 OR lx_is_word) AS lx_words
        FROM lx_tokens_around('lx_shown')
        GROUP BY ALL
    )
    GROUP BY lx_start
),
lx_described AS (
    SELECT lx_document, map(list(key ORDER BY key), list(lx_values ORDER BY key)) AS lx_map
    FROM (
        SELECT lx_document, key, string_agg(value, ',' ORDER BY value) AS lx_values
        FROM (SELECT DISTINCT lx_corpus_id, lx_document FROM lx_shown)
        JOIN lx_document_meta ON corpus_id = lx_corpus_id AND document_id = lx_document
        GROUP BY ALL
    )
    GROUP BY lx_document
),
lx_sorted AS (
    SELECT *, row_number() OVER (ORDER BY list_transform(lx_sorting, lambda lx_by: CASE
        WHEN lx_by IN ('left', 'match', 'right')
            THEN lx_in_order(coalesce(lx_sides[list_position(['left', 'match', 'right'], lx_by) - 2], ''), false)
        ELSE lx_in_order(coalesce(lx_map[lx_by], CASE lx_by WHEN 'document' THEN lx_name END), true)
    END), lx_start) AS lx_rank
    FROM lx_shown JOIN lx_lines USING (lx_start)
    LEFT JOIN lx_described USING (lx_document), (SELECT lx_sorting, lx_most FROM lx_layout)
)
SELECT
    lx_trimmed(coalesce(lx_texts[-1], '')) AS before,
    -- The second part of a contraction has no characters of its own.
    coalesce(nullif(lx_trimmed(lx_texts[0]), ''), lx_sides[0]) AS word,
    lx_trimmed(coalesce(lx_texts[1], '')) AS after,
    lx_name AS document, lx_sentence AS sentence, lx_place AS position, coalesce(lx_map, map()) AS meta,
    lx_trimmed(concat(lx_texts[-1], lx_texts[0], lx_texts[1])) AS line, lx_total AS total
FROM lx_sorted, (SELECT count(*) AS lx_total FROM lx_kept)
WHERE lx_rank <= lx_most
ORDER BY lx_rank;

-- A text without the white space at its end.
CREATE MACRO lx_trimmed(lx_text) AS regexp_replace(lx_text, '[\s\pZ]+$', '');

-- What sorts a text: as a number, if it may be one and is, and otherwise by its characters.
CREATE MACRO lx_in_order(lx_text, lx_may_be_number) AS
    row(CASE WHEN lx_may_be_number THEN try_cast(lx_text AS DOUBLE) END, lx_text);
