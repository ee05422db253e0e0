-- The words or synsets nearest to one. Plainly, every candidate is scored and the best are kept. The two shortcuts
-- of search.sql give the same rows for a hundredth of the work.

-- How the nearest are found: by searching the 'taxonomy' or the 'postings', or by scoring 'all' the candidates.
CREATE MACRO lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) AS CASE
    WHEN lx_among IS NOT NULL OR lx_senses = 'weighted' THEN 'all'
    WHEN NOT lx_is_relatedness(lx_measure) THEN 'taxonomy'
    WHEN lx_kind = 'word' AND lx_blends(lx_measure, lx_senses) THEN 'postings'
    ELSE 'all'
END;

-- The rows (lx_text, lx_score) of nearest_words and nearest_synsets.
CREATE MACRO lx_nearest(lx_query, lx_k, lx_among, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_asked (lx_text, lx_within, lx_letter, lx_most) AS (
    VALUES (lx_query::VARCHAR, lx_lexicon_id(lx_options['lexicon']), lx_wanted_pos(lx_options['pos']), least(lx_at_most('k', lx_k), 2147483647))
),

lx_typed AS (SELECT lx_text, lx_within AS lx_lexicon_id FROM lx_asked),

-- A word, its bases and their inflections, or a synset's names.
lx_own_names AS (
    SELECT unnest([lx_sibling.form, lx_word_key(lx_found.lx_text)]) AS name
    FROM lx_forms_found('lx_typed') AS lx_found
    INNER JOIN lx_forms AS lx_read ON lx_found.lx_form_id = lx_read.form_id
    INNER JOIN lx_forms AS lx_sibling
        ON lx_read.base = lx_sibling.base AND lx_read.pos = lx_sibling.pos AND lx_read.lexicon_id = lx_sibling.lexicon_id
    WHERE lx_kind = 'word' AND NOT lx_sibling.loose
    UNION ALL
    SELECT lx_sibling.name
    FROM lx_synsets_found('lx_typed') AS lx_found
    INNER JOIN lx_synset_names AS lx_sibling ON lx_found.lx_synset_id = lx_sibling.synset_id
    WHERE lx_kind = 'synset'
),

lx_call AS MATERIALIZED (
    -- So many rows are sure to hold k that are not the query's own.
    SELECT lx_within, lx_letter, lx_most, lx_own, lx_most + coalesce(len(lx_own), 0) AS lx_enough
    FROM lx_asked, (SELECT list(DISTINCT lx_own_names.name) AS lx_own FROM lx_own_names) AS lx_gathered
),

lx_own_entries AS MATERIALIZED (
    SELECT lx_each.*, lx_within, lx_letter, lx_enough
    FROM lx_entries_of([lx_query], NULL, lx_kind, lx_measure, lx_senses, lx_options) AS lx_each, lx_call
),

lx_for_taxonomy AS (FROM lx_own_entries WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'taxonomy'),

lx_for_postings AS (FROM lx_own_entries WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'postings'),

lx_candidates AS (
    SELECT lx_b AS lx_text, lx_score
    FROM lx_matrix(
        CASE WHEN lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'all' THEN [lx_query] END, lx_among,
        lx_kind, lx_measure, lx_senses, lx_options
    ) AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'all'
    UNION ALL
    FROM lx_search_taxonomy('lx_for_taxonomy', lx_kind, lx_measure) AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'taxonomy'
    UNION ALL
    FROM lx_search_postings('lx_for_postings') AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'postings'
),

-- A relatedness measure finds only what shares a feature. If that is too little, the rest score 0.
lx_too_few AS (
    SELECT lx_within, lx_letter
    FROM (SELECT DISTINCT lx_within, lx_letter, lx_enough FROM lx_own_entries) AS lx_known,
        (SELECT count(*) AS lx_found FROM lx_candidates WHERE lx_score > 0) AS lx_counted
    WHERE lx_found < lx_enough AND lx_is_relatedness(lx_measure) AND lx_among IS NULL
),

lx_filled AS (
    SELECT lx_text, max(lx_score) AS lx_score
    FROM (
        FROM lx_candidates
        UNION ALL
        SELECT lx_name, 0
        FROM lx_too_few
        INNER JOIN lx_members(lx_kind) AS lx_member ON lx_within = lx_lexicon_id
        WHERE lx_part = coalesce(lx_letter, lx_part)
    ) AS lx_each
    GROUP BY lx_text
),

lx_others AS (
    SELECT lx_text, lx_score, lx_most, lx_closeness(lx_measure, lx_score) AS lx_closeness
    FROM lx_filled, lx_call
    WHERE NOT coalesce(list_contains(
        lx_own, CASE WHEN lx_kind = 'word' THEN lx_word_key(lx_text) ELSE lx_synset_key(lx_word_key(lx_text)) END
    ), false)
)

SELECT lx_text, lx_score
FROM lx_others
QUALIFY row_number() OVER (ORDER BY lx_closeness DESC, lx_text) <= lx_most
ORDER BY lx_closeness DESC, lx_text;
