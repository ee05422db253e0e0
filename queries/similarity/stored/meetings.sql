-- A meeting is a pair of terms and an ancestor that they share. Every taxonomy score is an aggregate of
-- meetings, which are found pair by pair, or for many pairs at once by a join on the ancestor. A meeting has the
-- arguments of lx_closeness_via, and for weighted Resnik its `share` of the score and the `rivals` of both sides.
-- The macros take names of tables. Their joins are LEFT to keep the planner, which cannot guess how many
-- rows such tables have, from reordering them.

-- The profiles of all terms under one IC model.
CREATE MACRO lx_profiles_under(lx_model_id) AS TABLE
FROM lx_profiles WHERE lx_profiles.model_id = lx_model_id;

-- The id of a term's profile under a model.
CREATE MACRO lx_profile_id(lx_model_id, lx_term_id) AS (lx_model_id::BIGINT << 32) + lx_term_id;

-- One row per meeting of each row of a table of term pairs (x, y), with that row's columns.
-- One bit of y's signature rules out most of the ancestors that only x has.
CREATE MACRO lx_pair_meetings(lx_meeting_pairs, lx_model_id) AS TABLE
WITH lx_above_x AS (
    SELECT
        lx_pair.*,
        lx_x.* EXCLUDE (signature),
        lx_y.signature,
        lx_y.ancestors AS y_ancestors,
        lx_y.distances AS y_distances,
        lx_y.least_ics AS y_least_ics,
        lx_y.masses AS y_masses,
        lx_y.rivals AS y_rivals,
        unnest(lx_x.ancestors) AS ancestor_id,
        unnest(lx_x.marks) AS mark
    FROM query_table(lx_meeting_pairs) AS lx_pair
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_x ON lx_pair.x = lx_x.term_id
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_y ON lx_pair.y = lx_y.term_id
),

lx_shared AS (
    SELECT
        lx_m.*,
        list_position(lx_m.ancestors, lx_m.ancestor_id) AS in_x,
        list_position(lx_m.y_ancestors, lx_m.ancestor_id) AS in_y
    FROM lx_above_x AS lx_m
    WHERE CASE WHEN (lx_m.signature >> lx_m.mark) & 1 = 1 THEN list_contains(lx_m.y_ancestors, lx_m.ancestor_id) END
)

SELECT
    lx_m.* EXCLUDE (rivals),
    lx_m.distances[lx_m.in_x] + lx_m.y_distances[lx_m.in_y] AS links,
    lx_m.depths[lx_m.in_x] AS depth,
    lx_m.ics[lx_m.in_x] AS ic,
    lx_m.least_ics[lx_m.in_x] AS ic_x,
    lx_m.y_least_ics[lx_m.in_y] AS ic_y,
    lx_m.ancestors[1] < 0 AS is_verb,
    lx_m.y_masses[lx_m.in_y] * lx_gain(lx_m.ics, lx_m.parents, lx_m.masses, lx_m.in_x) AS share,
    lx_m.rivals[lx_m.in_x] & lx_m.y_rivals[lx_m.in_y] AS rivals
FROM lx_shared AS lx_m;

-- What the IC of the ancestor at one place in a profile adds to its parent's, times the mass under it.
CREATE MACRO lx_gain(lx_ics, lx_parents, lx_masses, lx_place) AS
    (lx_ics[lx_place] - coalesce(lx_ics[lx_parents[lx_place]], 0)) * lx_masses[lx_place];

-- One row per row of a table of terms (term_id) and ancestor in that term's profile, with that row's columns.
CREATE MACRO lx_spread(lx_spread_terms, lx_model_id) AS TABLE
WITH lx_places AS (
    SELECT
        lx_term.*,
        lx_profile.* EXCLUDE (term_id),
        unnest(range(1, len(lx_profile.ancestors) + 1)) AS place
    FROM query_table(lx_spread_terms) AS lx_term
    LEFT JOIN lx_profiles_under(lx_model_id) AS lx_profile ON lx_term.term_id = lx_profile.term_id
)

SELECT
    lx_p.*,
    lx_p.ancestors[lx_p.place] AS ancestor_id,
    lx_p.marks[lx_p.place] AS mark,
    lx_p.distances[lx_p.place] AS distance,
    lx_p.depths[lx_p.place] AS depth,
    lx_p.ics[lx_p.place] AS ic,
    lx_p.least_ics[lx_p.place] AS least_ic,
    lx_p.ancestors[1] < 0 AS is_verb,
    lx_gain(lx_p.ics, lx_p.parents, lx_p.masses, lx_p.place) AS gain,
    lx_p.masses[lx_p.place] AS mass,
    lx_p.rivals[lx_p.place] AS rival_bits
FROM lx_places AS lx_p;

-- One row per row of one table of spread terms and row of another that has the same `venue`: a number that stands
-- for the ancestor, and for the second term too if only given pairs may meet. Its position is the sum of theirs.
-- A row of the first that meets none leaves a row of NULLs.
CREATE MACRO lx_joined_meetings(lx_xs, lx_ys) AS TABLE
SELECT
    lx_x.position + lx_y.position AS position,
    lx_x.distance + lx_y.distance AS links,
    lx_y.depth,
    lx_y.ic,
    lx_x.least_ic AS ic_x,
    lx_y.least_ic AS ic_y,
    lx_y.height,
    lx_y.top_ic,
    lx_y.is_verb,
    lx_x.mass * lx_y.gain AS share,
    lx_x.rival_bits & lx_y.rival_bits AS rivals
FROM query_table(lx_xs) AS lx_x
LEFT JOIN query_table(lx_ys) AS lx_y ON lx_x.venue = lx_y.venue;

-- One row per meeting of a term of one table (position, term_id) with a term of another.
CREATE MACRO lx_grid_meetings(lx_row_terms, lx_column_terms, lx_model_id) AS TABLE
WITH lx_above_rows AS (SELECT lx_s.*, lx_s.ancestor_id AS venue FROM lx_spread(lx_row_terms, lx_model_id) AS lx_s),

lx_above_columns AS (SELECT lx_s.*, lx_s.ancestor_id AS venue FROM lx_spread(lx_column_terms, lx_model_id) AS lx_s)

FROM lx_joined_meetings('lx_above_rows', 'lx_above_columns');
