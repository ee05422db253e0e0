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
WITH lx_asked (lx_text, lx_is_first, lx_within, lx_letter, lx_most) AS (
    VALUES (lx_query::VARCHAR, true, lx_lexicon_id(lx_options['lexicon']), lx_wanted_pos(lx_options['pos']), lx_k::BIGINT)
),

-- A word's bases and their inflections, or a synset's names.
lx_own_names AS (
    SELECT lx_sibling.form AS name
    FROM lx_asked
    INNER JOIN lx_forms AS lx_form ON lx_word_key(lx_text) = lx_form.form AND lx_within = lx_form.lexicon_id
    INNER JOIN lx_forms AS lx_sibling
        ON lx_form.base = lx_sibling.base AND lx_form.pos = lx_sibling.pos AND lx_form.lexicon_id = lx_sibling.lexicon_id
    WHERE lx_kind = 'word'
    UNION ALL
    SELECT lx_sibling.name
    FROM lx_asked
    INNER JOIN lx_synset_names AS lx_name ON lx_word_key(lx_text) = lx_name.name AND lx_within = lx_name.lexicon_id
    INNER JOIN lx_synset_names AS lx_sibling ON lx_name.synset_id = lx_sibling.synset_id
    WHERE lx_kind = 'synset'
),

lx_call AS MATERIALIZED (
    SELECT lx_within, lx_letter, lx_most, lx_gathered.lx_own
    FROM lx_asked, (SELECT list(lx_own_names.name) AS lx_own FROM lx_own_names) AS lx_gathered
),

lx_own_vectors AS (
    FROM lx_vectors('lx_asked', lx_kind, lx_measure, lx_senses, lx_options)
),

lx_own_entries AS MATERIALIZED (FROM lx_entries_of('lx_own_vectors')),

lx_for_all AS (FROM lx_own_entries WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'all'),

lx_for_taxonomy AS (FROM lx_own_entries WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'taxonomy'),

lx_for_postings AS (FROM lx_own_entries WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'postings'),

lx_candidates AS (
    SELECT lx_b AS lx_text, lx_score
    FROM lx_cross_scores('lx_for_all', lx_among, lx_kind, lx_measure, lx_senses, lx_options) AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'all'
    UNION ALL
    FROM lx_search_taxonomy('lx_for_taxonomy', 'lx_call', lx_kind, lx_measure) AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'taxonomy'
    UNION ALL
    FROM lx_search_postings('lx_for_postings', 'lx_call') AS lx_cell
    WHERE lx_search_by(lx_among, lx_kind, lx_measure, lx_senses) = 'postings'
)

SELECT lx_text, lx_score
FROM lx_candidates, lx_call
WHERE NOT coalesce(list_contains(lx_own, lx_word_key(lx_text)), false)
QUALIFY lx_most IS NULL OR row_number() OVER (ORDER BY lx_closeness(lx_measure, lx_score) DESC, lx_text) <= lx_most
ORDER BY lx_closeness(lx_measure, lx_score) DESC, lx_text;
