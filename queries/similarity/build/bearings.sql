-- Fills lx_bearings for one taxonomy, and stages the same rows with more columns as lx_placed_nodes.
--
-- The landmarks are the 40 nodes with the most descendants, and have bits 0 to 39 in that order; lx_common_bits
-- relies on the number. A branch is any other node that has only landmarks above it; the branches share the next
-- 23 bits. A signature holds the bits of a node's ancestors, itself included. So two nodes that have no branch bit
-- in common meet only at landmarks. A node's mark is the place of its own bit, or else of its branch's.
CREATE OR REPLACE TEMP TABLE lx_placed_nodes AS
WITH nodes AS (
    SELECT node_id, pos, depth, max(depth) OVER (PARTITION BY pos) - 1 AS height
    FROM lx_rooted_nodes
    WHERE lexicon_id = $taxonomy_id
),

closure AS (
    SELECT lx_rooted_closure.*, depth
    FROM lx_rooted_closure
    INNER JOIN nodes ON lx_rooted_closure.ancestor_id = nodes.node_id
    UNION ALL
    SELECT -$taxonomy_id, -$taxonomy_id, 0, 1
),

ranked AS (
    SELECT
        ancestor_id AS node_id,
        row_number() OVER (ORDER BY count(*) DESC, ancestor_id) - 1 AS rank,
        rank < 40 AS is_landmark
    FROM closure
    GROUP BY ancestor_id
),

marked AS (
    SELECT node_id, is_landmark, CASE WHEN is_landmark THEN rank ELSE 40 + rank % 23 END::SMALLINT AS mark
    FROM ranked
    WHERE node_id NOT IN (
        SELECT closure.node_id
        FROM closure
        INNER JOIN ranked AS parent ON closure.ancestor_id = parent.node_id
        WHERE distance = 1 AND NOT parent.is_landmark
    )
),

-- A node's ladder has a rung of five bits for each of the twelve lowest bits of its signature. The rung holds the
-- links up to that bit's node, plus one; or 0 if that does not fit, or if some higher node is nearer.
sighted AS (
    SELECT
        closure.node_id,
        ancestor_id,
        is_landmark,
        mark,
        row_number() OVER (PARTITION BY closure.node_id ORDER BY mark) - 1 AS rung,
        distance,
        min(distance) OVER (
            PARTITION BY closure.node_id ORDER BY depth RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) < distance AS is_bypassed
    FROM closure
    INNER JOIN marked ON closure.ancestor_id = marked.node_id
)

SELECT
    nodes.*,
    max(mark) AS mark,
    bit_or(1::BIGINT << mark) AS signature,
    bit_or(1::BIGINT << mark) FILTER (is_landmark AND distance = 0) AS bit,
    CASE WHEN count_if(NOT is_landmark) = 1 THEN arg_max(ancestor_id, mark) END AS branch,
    bit_or(CASE
        WHEN is_bypassed OR rung >= 12 OR distance > 30 THEN 0
        ELSE (distance + 1)::BIGINT << (5 * rung)
    END) AS ladder
FROM sighted
INNER JOIN nodes USING (node_id)
GROUP BY ALL;

DELETE FROM lx_bearings WHERE node_id IN (SELECT node_id FROM lx_placed_nodes);

INSERT INTO lx_bearings BY NAME
SELECT node_id, signature, branch, ladder FROM lx_placed_nodes WHERE node_id >= 0 ORDER BY node_id;
