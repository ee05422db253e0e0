-- Finding the nearest without scoring everything. A first, short search gives a floor that the best must reach, and
-- a second keeps only what could reach it. Each takes a table of the query's entries, with its lexicon (lx_within),
-- its part of speech (lx_letter) and the number wanted (lx_enough), and gives rows (lx_text, lx_score) that hold the best.

-- The lx_enough-th best of a table (lx_enough, lx_closeness), as one row; minus infinity if it has fewer.
CREATE MACRO lx_floor_of(lx_first_found) AS TABLE
SELECT coalesce(max(lx_closeness), '-inf'::DOUBLE) AS lx_floor
FROM (
    FROM query_table(lx_first_found) AS lx_each QUALIFY row_number() OVER (ORDER BY lx_closeness DESC) = lx_enough
) AS lx_last;

-- Best senses under a taxonomy measure. The children of the query's ancestors give the floor.
CREATE MACRO lx_search_taxonomy(lx_entries, lx_kind, lx_measure) AS TABLE
WITH lx_upward AS MATERIALIZED (
    SELECT *, coalesce(lx_own_ic, lx_least_ic) AS lx_ic_x FROM query_table(lx_entries) AS lx_each
),

lx_nearby AS (SELECT *, 1 AS lx_steps, '-inf'::DOUBLE AS lx_floor FROM lx_upward),

lx_children AS (FROM lx_descend('lx_nearby', lx_kind, lx_measure)),

lx_promising AS (
    SELECT *, NULL::INTEGER AS lx_steps
    FROM lx_upward, lx_floor_of('lx_children') AS lx_least
    -- Nothing under an ancestor does better than the ancestor itself.
    WHERE lx_closeness_via(lx_measure, lx_distance, lx_depth, lx_its_ic, lx_ic_x, lx_its_ic, lx_height, lx_top_ic)
        >= lx_floor
)

SELECT lx_text, lx_score(lx_measure, lx_closeness) AS lx_score
FROM lx_descend('lx_promising', lx_kind, lx_measure) AS lx_found;

-- One row (lx_text, lx_enough, lx_closeness) per candidate that is at most lx_steps below one of a table of ancestors,
-- and reaches lx_floor by way of it.
CREATE MACRO lx_descend(lx_from, lx_kind, lx_measure) AS TABLE
WITH lx_below AS (
    SELECT lx_up.*, lx_down.node_id AS lx_node_id, lx_down.distance AS lx_other_distance, lx_its.ic AS lx_ic_y
    FROM query_table(lx_from) AS lx_up
    INNER JOIN lx_rooted_closure AS lx_down
        ON lx_up.lx_entry::INTEGER = lx_down.ancestor_id AND lx_down.distance <= coalesce(lx_up.lx_steps, 32767)
    LEFT JOIN lx_ic AS lx_its ON lx_up.lx_model_id = lx_its.model_id AND lx_down.node_id = lx_its.synset_id
),

lx_valued AS (
    SELECT *, lx_closeness_via(
        lx_measure, lx_distance + lx_other_distance, lx_depth, lx_its_ic, lx_ic_x, lx_ic_y, lx_height, lx_top_ic
    ) AS lx_via
    FROM lx_below
),

lx_nodes AS (
    SELECT lx_node_id, lx_within, lx_enough, max(lx_via) AS lx_best
    FROM lx_valued
    -- A synset with no IC may prove undefined by way of an ancestor that a short search does not try.
    WHERE CASE WHEN lx_steps IS NULL OR lx_ic_y IS NOT NULL THEN lx_via >= lx_floor END
    GROUP BY lx_id, lx_node_id, lx_within, lx_enough
    HAVING NOT isnan(max(lx_via))
)

SELECT lx_member.lx_name AS lx_text, lx_enough, max(lx_best) AS lx_closeness
FROM lx_nodes
INNER JOIN lx_members(lx_kind) AS lx_member
    ON lx_nodes.lx_node_id = lx_member.lx_node_id AND lx_within = lx_member.lx_lexicon_id
GROUP BY lx_member.lx_name, lx_enough;

-- The default measure. The query's heavier features give the floor, since leaving out others can only lower a score.
CREATE MACRO lx_search_postings(lx_entries) AS TABLE
WITH lx_all AS MATERIALIZED (
    FROM query_table(lx_entries) AS lx_each, (SELECT min(lx_any.square) AS lx_least_square FROM lx_default_vectors AS lx_any) AS lx_bound
),

lx_heavier AS (SELECT *, 0 AS lx_floor FROM lx_all WHERE lx_value >= 40 OR lx_polarity <> 0),

lx_first AS (FROM lx_score_postings('lx_heavier')),

lx_floored AS (FROM lx_all, lx_floor_of('lx_first') AS lx_least)

SELECT lx_text, lx_closeness AS lx_score FROM lx_score_postings('lx_floored') AS lx_found;

-- One row (lx_text, lx_enough, lx_closeness) per lemma that shares one of a table of features and may reach lx_floor.
CREATE MACRO lx_score_postings(lx_sought) AS TABLE
WITH lx_totals AS (
    SELECT
        lx_id,
        lx_posting.vector_id,
        (lx_square * lx_least_square * 0.999)::FLOAT AS lx_least_squares,
        (lx_floor / lx_weight - 1e-6)::FLOAT AS lx_needed,
        sum(lx_value::DOUBLE * lx_posting.weight) AS lx_dot,
        max(lx_proximity::INTEGER * lx_posting.proximity) AS lx_peak,
        min(lx_polarity::INTEGER * lx_posting.polarity) AS lx_polarities
    FROM query_table(lx_sought) AS lx_each
    INNER JOIN lx_postings AS lx_posting ON lx_each.lx_entry::INTEGER = lx_posting.feature_id
    GROUP BY ALL
),

lx_own AS (
    SELECT DISTINCT lx_id, lx_class, lx_classes, lx_weight, lx_square, lx_within, lx_letter, lx_enough
    FROM query_table(lx_sought) AS lx_each
),

lx_compared AS (
    SELECT
        { 'text': lx_lemma.form, 'enough': lx_enough } AS lx_pair,
        lx_class,
        lx_pos_bit(lx_lemma.pos) AS lx_other_class,
        lx_weight * CASE WHEN lx_letter IS NULL THEN lx_lemma.prominence::DOUBLE ELSE 1 END AS lx_weight,
        lx_relatedness('default', lx_dot, lx_square * lx_lemma.square, lx_peak) AS lx_closeness,
        lx_polarities
    FROM lx_totals
    INNER JOIN lx_own USING (lx_id)
    INNER JOIN lx_form_vectors AS lx_lemma ON lx_totals.vector_id = lx_lemma.vector_id
    WHERE (lx_polarities < 0 OR lx_relatedness('default', lx_dot, lx_least_squares, lx_peak) >= lx_needed) AND CASE
        WHEN lx_lemma.lexicon_id <> lx_within THEN false
        WHEN lx_letter IS NOT NULL THEN lx_lemma.is_lemma AND lx_lemma.pos = lx_letter
        ELSE lx_lemma.is_any_lemma AND lx_comparable(lx_class, lx_classes, lx_other_class, lx_lemma.parts)
    END
)

SELECT lx_found.lx_pair.text AS lx_text, lx_found.lx_pair.enough AS lx_enough, lx_score AS lx_closeness
FROM lx_over_senses('lx_compared', 'word', 'default', NULL) AS lx_found;
