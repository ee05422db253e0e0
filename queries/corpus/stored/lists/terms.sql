-- The `k` best multi-word terms, of two to five words: term, score, count and words (how many).
--
-- A candidate occurs `min_count` times or more, holds no punctuation or number, neither opens nor ends with a stop
-- word, and ends with a word of the part of speech `pos`. Its score is the C-value of Frantzi, Ananiadou and Mima:
--     log2(words) * (count - the mean count of the longer candidates that hold it)
CREATE MACRO terms(
    corpus := NULL, k := 20, within := NULL, by := 'word', pos := NULL, stop_words := 'english', min_count := 3,
    lexicon := NULL
) AS TABLE
WITH lx_settings AS MATERIALIZED (FROM lx_counting(corpus, coalesce(within, ''), "by", pos) WHERE lx_from_text),
lx_part AS (FROM lx_documents_within(corpus, within)),
lx_all_names AS (FROM lx_item_names('lx_settings', "by")),
lx_names AS MATERIALIZED (FROM lx_filtered('lx_all_names', 'lx_settings', pos, stop_words, lexicon)),
-- A form with no letter has the id 0, which no candidate may hold.
lx_read_forms AS (
    SELECT lx_corpus_id, form_id AS lx_form, CASE WHEN regexp_matches(folded, '\pL') THEN lx_id ELSE 0 END AS lx_id
    FROM (SELECT lx_corpus_id, form_id, folded FROM lx_settings JOIN lx_corpus_forms ON corpus_id = lx_corpus_id)
    LEFT JOIN (SELECT lx_form AS form_id, lx_id FROM lx_form_items('lx_settings')) USING (form_id)
),
lx_counted_forms AS (FROM lx_read_forms WHERE lx_id IS NOT NULL),
lx_runs AS (
    SELECT lx_1, lx_2, lx_3, lx_4, unnest([2, 3, 4, 5]) AS lx_n, unnest([lx_2, lx_3, lx_4, lx_5]) AS lx_last
    FROM (
        SELECT
            abs(unnest(lx_items)) AS lx_1, unnest(lx_items[2:]) AS lx_2, unnest(lx_items[3:]) AS lx_3,
            unnest(lx_items[4:]) AS lx_4, unnest(lx_items[5:]) AS lx_5
        FROM lx_token_lists('lx_part', 'lx_counted_forms')
    )
    JOIN lx_names ON lx_id = lx_1
    WHERE lx_1 > 1 AND lx_2 <> 0 AND NOT lx_is_stop
),
lx_candidates AS MATERIALIZED (
    SELECT list_filter([lx_1, lx_2, lx_3, lx_4, lx_last], lambda lx_it: lx_it IS NOT NULL) AS lx_ids, lx_count
    FROM (
        SELECT
            lx_1, CASE WHEN lx_n > 2 THEN abs(lx_2) END AS lx_2, CASE WHEN lx_n > 3 THEN abs(lx_3) END AS lx_3,
            CASE WHEN lx_n > 4 THEN abs(lx_4) END AS lx_4, lx_last, count(*) AS lx_count
        FROM lx_runs JOIN lx_names ON lx_id = lx_last
        WHERE lx_last > 1 AND lx_fits AND NOT lx_is_stop AND (lx_n < 4 OR lx_3 <> 0) AND (lx_n < 5 OR lx_4 <> 0)
        GROUP BY ALL
    )
    WHERE lx_count >= coalesce(min_count, 0)
),
lx_nested AS (
    SELECT lx_inner AS lx_ids, avg(lx_count) AS lx_in_longer
    FROM (
        SELECT DISTINCT lx_ids, lx_count, lx_ids[lx_from:lx_to] AS lx_inner
        FROM lx_candidates, range(1, 5) AS lx_starts (lx_from), range(2, 6) AS lx_stops (lx_to)
        WHERE lx_from < lx_to AND lx_to <= len(lx_ids) AND lx_to - lx_from + 1 < len(lx_ids)
    )
    GROUP BY lx_inner
),
lx_scored_terms AS (
    SELECT *, log2(len(lx_ids)) * (lx_count - coalesce(lx_in_longer, 0)) AS lx_score
    FROM lx_candidates LEFT JOIN lx_nested USING (lx_ids)
    QUALIFY rank() OVER (ORDER BY lx_score DESC, lx_count DESC) <= lx_at_most('k', k)
),
lx_best AS (
    SELECT *, row_number() OVER (ORDER BY lx_score DESC, lx_count DESC, lx_term) AS lx_row
    FROM (
        SELECT lx_ids, lx_score, lx_count, string_agg(lx_word, ' ' ORDER BY lx_place) AS lx_term
        FROM (SELECT *, unnest(lx_ids) AS lx_id, generate_subscripts(lx_ids, 1) AS lx_place FROM lx_scored_terms)
        JOIN lx_names USING (lx_id)
        GROUP BY ALL
    )
    QUALIFY lx_row <= lx_at_most('k', k)
)
SELECT lx_term AS term, lx_score AS score, lx_count AS count, len(lx_ids) AS words FROM lx_best ORDER BY lx_row;
