-- The id of a term's profile under a model.
CREATE MACRO lx_profile_id(lx_model_id, lx_term_id) AS (lx_model_id::BIGINT << 32) + lx_term_id;

-- The best closeness between the terms of a small table (term_id, is_a, is_b) that are a's and those that are b's,
-- with the least planning. It is NaN if a shared ancestor has no IC.
CREATE MACRO lx_one_pair(lx_few_terms, lx_formula, lx_model_id) AS TABLE
WITH lx_sides AS MATERIALIZED (
    SELECT
        lx_term.is_a,
        lx_term.is_b,
        unnest(lx_profiles.ancestors) AS ancestor_id,
        unnest(lx_profiles.distances) AS distance,
        unnest(lx_profiles.depths) AS depth,
        unnest(lx_profiles.ics) AS ic,
        unnest(lx_profiles.least_ics) AS least_ic,
        lx_profiles.height,
        lx_profiles.top_ic
    FROM query_table(lx_few_terms) AS lx_term
    INNER JOIN lx_profiles ON lx_profile_id(lx_model_id, lx_term.term_id) = lx_profiles.profile_id
)

SELECT max(lx_closeness_via(
    lx_formula, lx_x.distance + lx_y.distance, lx_x.depth, lx_x.ic, lx_x.least_ic, lx_y.least_ic, lx_x.height,
    lx_x.top_ic
)) AS closeness
FROM lx_sides AS lx_x
INNER JOIN lx_sides AS lx_y ON lx_x.ancestor_id = lx_y.ancestor_id
WHERE lx_x.is_a AND lx_y.is_b;
