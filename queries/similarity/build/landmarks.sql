-- Stages lx_placed_nodes: one row per node of a taxonomy, with its bits for the shortcut of ../stored/landmarks.sql.
--
-- The 40 nodes with the most descendants are landmarks, and have bits 0 to 39 in that order. The nodes just below
-- them share the next 23 bits, as in a Bloom filter. A node's signature holds the bits of its ancestors, itself
-- included. So if two signatures share just the bits of one landmark's, that is the two nodes' lowest common ancestor.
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

above AS (
    SELECT
        closure.node_id,
        is_landmark,
        mark,
        row_number() OVER (PARTITION BY closure.node_id ORDER BY mark) - 1 AS place,
        distance,
        min(distance) OVER (
            PARTITION BY closure.node_id ORDER BY depth RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) < distance AS is_bypassed
    FROM closure
    INNER JOIN marked ON closure.ancestor_id = marked.node_id
),

signed AS (
    SELECT
        node_id,
        bit_or(1::BIGINT << mark) AS signature,
        bit_or(1::BIGINT << mark) FILTER (is_landmark AND distance = 0) AS bit,
        -- Five bits for each of the twelve lowest bits of the signature: the links up to that node, plus one. They
        -- are 0 if that does not fit, or if a higher node is nearer and so might give a better score.
        bit_or(CASE
            WHEN is_bypassed OR place >= 12 OR distance > 30 THEN 0
            ELSE (distance + 1)::BIGINT << (5 * place)
        END) AS top_distances
    FROM above
    GROUP BY node_id
),

-- Ordering the finished lists is far quicker than ordered aggregates.
listed AS (
    SELECT
        node_id,
        list_grade_up(list((depth::BIGINT << 32) + ancestor_id)) AS top_down,
        list_select(list(ancestor_id), top_down) AS ancestors,
        list_select(list(distance), top_down) AS distances,
        list_select(list(depth), top_down) AS depths
    FROM closure
    GROUP BY node_id
)

FROM nodes INNER JOIN signed USING (node_id) INNER JOIN listed USING (node_id) ORDER BY node_id;

CREATE OR REPLACE TEMP TABLE lx_new_ancestry AS FROM lx_ancestry LIMIT 0;

SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id ORDER BY model_id;
