-- Landmarks, branches and ladders are explained in ../build/bearings.sql.

-- The bits that two nodes' signatures share. Nodes in different branches can share only those of the 40 landmarks.
CREATE MACRO lx_common_bits(lx_signature, lx_branch, lx_other_signature, lx_other_branch) AS
    lx_signature & lx_other_signature & CASE WHEN lx_branch <> lx_other_branch THEN (1::BIGINT << 40) - 1 ELSE -1 END;

-- The links up from a node to the landmark with this bit, or NULL if its ladder does not say.
CREATE MACRO lx_links_up(lx_signature, lx_ladder, lx_bit) AS
    nullif((lx_ladder >> (5 * bit_count(lx_signature & (lx_bit - 1))::INTEGER)) & 31, 0) - 1;

-- One row per row (position, pos, weight, x, y) of a table of node pairs that has a closeness: the best over its
-- common ancestors. In most pairs those are one landmark and all above it, so that the bits they share are that
-- landmark's signature, and it is the best under every formula. The other pairs are tangled, and have each of their
-- meetings tried.
CREATE MACRO lx_node_closeness(lx_node_table, lx_measure, lx_model_id) AS TABLE
WITH lx_ics AS (FROM lx_ic WHERE lx_ic.model_id = lx_model_id AND lx_uses_ic(lx_measure)),

lx_sighted AS (
    SELECT
        lx_pair.*,
        lx_x.signature & lx_y.signature <> 0 AS may_meet,
        lx_of_x.ic AS ic_x,
        lx_of_y.ic AS ic_y,
        lx_top.*,
        lx_links_up(lx_x.signature, lx_x.ladder, lx_top.bit)
        + lx_links_up(lx_y.signature, lx_y.ladder, lx_top.bit) AS links
    FROM query_table(lx_node_table) AS lx_pair
    -- Inner joins on dense ids are array look-ups. They are safe from reordering as no option filters the table.
    INNER JOIN lx_bearings AS lx_x ON lx_pair.x = lx_x.node_id
    INNER JOIN lx_bearings AS lx_y ON lx_pair.y = lx_y.node_id
    LEFT JOIN lx_ics AS lx_of_x ON lx_pair.x = lx_of_x.synset_id
    LEFT JOIN lx_ics AS lx_of_y ON lx_pair.y = lx_of_y.synset_id
    LEFT JOIN (FROM lx_landmarks WHERE lx_landmarks.model_id = lx_model_id) AS lx_top
        ON lx_common_bits(lx_x.signature, lx_x.branch, lx_y.signature, lx_y.branch) = lx_top.signature
),

lx_tried AS MATERIALIZED (
    SELECT
        lx_s.position,
        lx_s.pos,
        lx_s.weight,
        lx_s.x,
        lx_s.y,
        lx_s.may_meet AND (lx_s.bit IS NULL OR (lx_uses_links(lx_measure) AND lx_s.links IS NULL)) AS is_tangled,
        lx_closeness_via(
            lx_formula_of(lx_measure), lx_s.links, lx_s.depth, lx_s.ic, lx_s.ic_x, lx_s.ic_y, lx_s.height, lx_s.top_ic
        ) AS closeness
    FROM lx_sighted AS lx_s
),

lx_tangled AS (SELECT * EXCLUDE (is_tangled, closeness) FROM lx_tried WHERE lx_tried.is_tangled)

SELECT lx_t.* EXCLUDE (is_tangled) FROM lx_tried AS lx_t WHERE NOT lx_t.is_tangled AND NOT isnan(lx_t.closeness)
UNION ALL
SELECT lx_m.position, lx_m.pos, lx_m.weight, lx_m.x, lx_m.y, max(lx_closeness_via(
    lx_formula_of(lx_measure), lx_m.links, lx_m.depth, lx_m.ic, lx_m.ic_x, lx_m.ic_y, lx_m.height, lx_m.top_ic
)) AS closeness
FROM lx_pair_meetings('lx_tangled', lx_model_id) AS lx_m
GROUP BY lx_m.position, lx_m.pos, lx_m.weight, lx_m.x, lx_m.y
HAVING NOT isnan(closeness);
