-- The best-sense score of two words under a taxonomy measure, or NaN if it needs word_similarity in full.
-- Both words are fetched by one look-up in each index. DuckDB uses an index only if nothing else filters the
-- table, so the test of the model is written as a condition of the join.
WITH sides AS MATERIALIZED (
    SELECT
        form = lx_word_key($a) AND words.lexicon_id = $lexicon_id AS is_a,
        form = lx_word_key($b) AND words.lexicon_id = $other_lexicon_id AS is_b,
        unnest(ancestors) AS ancestor_id,
        unnest(distances) AS distance,
        unnest(depths) AS depth,
        unnest(ics) AS ic,
        unnest(least_ics) AS least_ic,
        height,
        top_ic
    FROM lx_word_terms AS words
    INNER JOIN lx_profiles ON words.term_id = lx_profiles.term_id AND model_id + words.term_id = $model_id + words.term_id
    WHERE form IN (lx_word_key($a), lx_word_key($b)) AND counts_id IS NULL AND ($pos IS NULL OR pos = $pos)
),

best AS (
    SELECT max(lx_closeness_via(
        $formula, x.distance + y.distance, x.depth, x.ic, x.least_ic, y.least_ic, x.height, x.top_ic
    )) AS closeness
    FROM sides AS x
    INNER JOIN sides AS y USING (ancestor_id)
    WHERE x.is_a AND y.is_b
)

SELECT lx_score($measure, closeness) FROM best;
