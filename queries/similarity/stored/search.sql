-- Finding the nearest without scoring everything. Each search takes a table of the query's entries and one with the
-- row (lx_within, lx_letter, lx_most, lx_own) of its lexicon, part of speech, k and own names. Each gives rows
-- (lx_text, lx_score) that include the k best.

-- Best senses under a taxonomy measure. Scoring the children of the query's ancestors gives a floor that its k best
-- must reach. Only the ancestors that could give that much are then searched to the bottom.
CREATE MACRO lx_search_taxonomy(lx_entries, lx_request, lx_kind, lx_measure) AS TABLE
WITH lx_upward AS MATERIALIZED (
    SELECT *, coalesce(lx_own_ic, lx_least_ic) AS lx_ic_x FROM query_table(lx_entries), query_table(lx_request)
),

lx_nearby AS (SELECT *, 1 AS lx_steps, '-inf'::DOUBLE AS lx_floor FROM lx_upward),

lx_ranked AS (
    SELECT lx_closeness
    FROM lx_descend('lx_nearby', lx_kind, lx_measure) AS lx_found
    QUALIFY row_number() OVER (ORDER BY lx_closeness DESC) = lx_most
),

lx_promising AS (
    SELECT *, NULL::INTEGER AS lx_steps
    FROM lx_upward, (SELECT coalesce(max(lx_closeness), '-inf'::DOUBLE) AS lx_floor FROM lx_ranked) AS lx_kth
    -- Nothing under an ancestor does better than the ancestor itself.
    WHERE lx_closeness_via(lx_measure, lx_distance, lx_depth, lx_its_ic, lx_ic_x, lx_its_ic, lx_height, lx_top_ic)
        >= lx_floor
)

SELECT lx_text, lx_score(lx_measure, lx_closeness) AS lx_score
FROM lx_descend('lx_promising', lx_kind, lx_measure) AS lx_found;

-- One row (lx_text, lx_most, lx_closeness) per candidate that is at most lx_steps below one of a table of ancestors,
-- and reaches lx_floor by way of it.
CREATE MACRO lx_descend(lx_from, lx_kind, lx_measure) AS TABLE
WITH lx_below AS (
    SELECT lx_up.*, lx_down.node_id AS lx_node_id, lx_down.distance AS lx_other_distance, lx_its.ic AS lx_ic_y
    FROM query_table(lx_from) AS lx_up
    INNER JOIN lx_rooted_closure AS lx_down ON lx_up.lx_entry = lx_down.ancestor_id
    INNER JOIN lx_ic AS lx_its ON lx_up.lx_model_id = lx_its.model_id AND lx_down.node_id = lx_its.synset_id
    -- A synset with no IC may prove undefined by way of an ancestor that a short search does not try.
    WHERE lx_up.lx_steps IS NULL OR (lx_down.distance <= lx_up.lx_steps AND lx_its.ic IS NOT NULL)
),

lx_valued AS (
    SELECT *, lx_closeness_via(
        lx_measure, lx_distance + lx_other_distance, lx_depth, lx_its_ic, lx_ic_x, lx_ic_y, lx_height, lx_top_ic
    ) AS lx_via
    FROM lx_below
),

lx_nodes AS (
    SELECT lx_node_id, lx_within, lx_most, first(lx_own) AS lx_own, max(lx_via) AS lx_best
    FROM lx_valued
    WHERE lx_via >= lx_floor
    GROUP BY lx_id, lx_node_id, lx_within, lx_most
    HAVING NOT isnan(max(lx_via))
)

SELECT lx_member.lx_text, lx_most, max(lx_best) AS lx_closeness
FROM lx_nodes
INNER JOIN lx_members(lx_kind) AS lx_member
    ON lx_nodes.lx_node_id = lx_member.lx_node_id AND lx_within = lx_member.lx_lexicon_id
WHERE NOT list_contains(lx_own, lx_word_key(lx_member.lx_text))
GROUP BY lx_member.lx_text, lx_most;

-- The default measure, through the table of the vectors that have each feature.
CREATE MACRO lx_search_postings(lx_entries, lx_request) AS TABLE
WITH lx_totals AS (
    SELECT
        lx_id,
        lx_posting.vector_id,
        first(lx_class) AS lx_class,
        first(lx_classes) AS lx_classes,
        first(lx_weight) AS lx_weight,
        first(lx_square) AS lx_square,
        sum(lx_value::INTEGER * lx_posting.weight)::DOUBLE AS lx_dot,
        max(lx_proximity::INTEGER * lx_posting.proximity) AS lx_peak,
        min(lx_polarity::INTEGER * lx_posting.polarity) AS lx_polarities
    FROM query_table(lx_entries) AS lx_each
    INNER JOIN lx_postings AS lx_posting ON lx_each.lx_entry = lx_posting.feature_id
    GROUP BY lx_id, lx_posting.vector_id
),

lx_compared AS (
    SELECT
        lx_lemma.form AS lx_pair,
        lx_class,
        lx_pos_bit(lx_lemma.pos) AS lx_other_class,
        lx_weight * CASE WHEN lx_letter IS NULL THEN lx_lemma.prominence::DOUBLE ELSE 1 END AS lx_weight,
        lx_relatedness('default', lx_dot, lx_square * lx_lemma.square, lx_peak) AS lx_closeness,
        lx_polarities
    FROM lx_totals
    CROSS JOIN query_table(lx_request) AS lx_call
    INNER JOIN lx_form_vectors AS lx_lemma ON lx_totals.vector_id = lx_lemma.vector_id AND lx_within = lx_lemma.lexicon_id
    WHERE CASE WHEN lx_letter IS NULL THEN lx_lemma.is_any_lemma ELSE lx_lemma.is_lemma AND lx_lemma.pos = lx_letter END
        AND lx_comparable(lx_class, lx_classes, lx_other_class, lx_lemma.parts)
)

SELECT lx_pair AS lx_text, lx_score FROM lx_over_senses('lx_compared', 'word', 'default', NULL) AS lx_found;
