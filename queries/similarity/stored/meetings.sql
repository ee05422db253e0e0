-- A meeting is a pair of terms and an ancestor that they share. Every taxonomy score is an aggregate of
-- meetings, which are found pair by pair, or for all pairs of two lists at once by a join on the ancestor.
-- The macros take names of tables. Their joins are LEFT to keep the planner, which cannot guess how many
-- rows such tables have, from reordering them.

-- The profiles of all terms under one IC model.
CREATE MACRO lx_profiles_under(lx_model_id) AS TABLE
FROM lx_profiles WHERE lx_profiles.model_id = lx_model_id;

-- The ancestors that two profiles share, from the top down. This is several times faster than list_intersect.
CREATE MACRO lx_shared(lx_some, lx_others) AS list_filter(lx_some, lambda lx_one: list_contains(lx_others, lx_one));

-- One row per meeting of each row of a table of term pairs (x, y), with that row's columns.
CREATE MACRO lx_pair_meetings(lx_meeting_pairs, lx_model_id) AS TABLE
WITH lx_common AS (
    SELECT
        lx_pair.*,
        lx_x.* EXCLUDE (model_id, term_id, profile_id, lexicon_id, ic),
        lx_y.ancestors AS y_ancestors,
        lx_y.distances AS y_distances,
        lx_y.least_ics AS y_least_ics,
        lx_y.masses AS y_masses,
        lx_y.forks AS y_forks,
        unnest(lx_shared(lx_x.ancestors, lx_y.ancestors)) AS ancestor_id
    FROM query_table(lx_meeting_pairs) AS lx_pair
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_x ON lx_pair.x = lx_x.term_id
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_y ON lx_pair.y = lx_y.term_id
),

lx_placed AS (
    SELECT
        lx_common.*,
        list_position(lx_common.ancestors, lx_common.ancestor_id) AS in_x,
        list_position(lx_common.y_ancestors, lx_common.ancestor_id) AS in_y
    FROM lx_common
)

SELECT
    lx_m.position,
    lx_m.x,
    lx_m.y,
    lx_m.ancestor_id,
    lx_m.distances[lx_m.in_x] + lx_m.y_distances[lx_m.in_y] AS links,
    lx_m.depths[lx_m.in_x] AS depth,
    lx_m.ics[lx_m.in_x] AS ic,
    lx_m.least_ics[lx_m.in_x] AS ic_x,
    lx_m.y_least_ics[lx_m.in_y] AS ic_y,
    lx_m.height,
    lx_m.top_ic,
    lx_m.ics[list_position(lx_m.ancestors, lx_m.parents[lx_m.in_x])] AS parent_ic,
    lx_m.masses[lx_m.in_x] * lx_m.y_masses[lx_m.in_y] AS mass,
    lx_m.forks[lx_m.in_x] AND lx_m.y_forks[lx_m.in_y] AS both_fork
FROM lx_placed AS lx_m;

-- One row per row (position, term_id) of a table of terms and ancestor in that term's profile.
CREATE MACRO lx_spread(lx_spread_terms, lx_model_id) AS TABLE
SELECT
    lx_term.position,
    lx_term.term_id,
    unnest(lx_profile.ancestors) AS ancestor_id,
    unnest(lx_profile.distances) AS distance,
    unnest(lx_profile.depths) AS depth,
    unnest(lx_profile.ics) AS ic,
    unnest(lx_profile.least_ics) AS least_ic,
    lx_profile.height,
    lx_profile.top_ic,
    lx_profile.ics[list_position(lx_profile.ancestors, unnest(lx_profile.parents))] AS parent_ic,
    unnest(lx_profile.masses) AS mass,
    unnest(lx_profile.forks) AS forks
FROM query_table(lx_spread_terms) AS lx_term
LEFT JOIN lx_profiles_under(lx_model_id) AS lx_profile ON lx_term.term_id = lx_profile.term_id;

-- One row per meeting of a term of one table (position, term_id) with a term of another.
-- The pair's position is the sum of the two.
CREATE MACRO lx_grid_meetings(lx_row_terms, lx_column_terms, lx_model_id) AS TABLE
SELECT
    lx_x.position + lx_y.position AS position,
    lx_x.term_id AS x,
    lx_y.term_id AS y,
    lx_x.distance + lx_y.distance AS links,
    lx_x.depth,
    lx_x.ic,
    lx_x.least_ic AS ic_x,
    lx_y.least_ic AS ic_y,
    lx_x.height,
    lx_x.top_ic,
    lx_x.parent_ic,
    lx_x.mass * lx_y.mass AS mass,
    lx_x.forks AND lx_y.forks AS both_fork
FROM lx_spread(lx_row_terms, lx_model_id) AS lx_x
INNER JOIN lx_spread(lx_column_terms, lx_model_id) AS lx_y ON lx_x.ancestor_id = lx_y.ancestor_id;
