-- The definition of word similarity, which holds for every measure.

-- One row (position, pos, weight, x, y, closeness) per defined pair of senses of each row (position, x, y)
-- of a table of term pairs. The first term stands for the part of speech.
CREATE MACRO lx_sense_pairs(lx_term_input, lx_measure, lx_model_id) AS TABLE
WITH lx_paired AS (
    SELECT
        lx_pair.position,
        lx_pair.x AS pos,
        lx_x.probability * lx_y.probability AS weight,
        lx_x.node_id AS x,
        lx_y.node_id AS y
    FROM query_table(lx_term_input) AS lx_pair
    LEFT JOIN lx_terms AS lx_x ON lx_pair.x = lx_x.term_id
    LEFT JOIN lx_terms AS lx_y ON lx_pair.y = lx_y.term_id
)

FROM lx_node_closeness('lx_paired', lx_measure, lx_model_id);

-- One row (position, score) per position of a table (position, x, y, closeness) that has a term pair for each
-- part of speech. Where closeness is NaN it is worked out from the pairs of senses: the best, or the weighted
-- mean of those that are defined. Means are rounded so that the order of adding cannot break a tie.
CREATE MACRO lx_settled(lx_rough, lx_measure, lx_senses, lx_model_id) AS TABLE
WITH lx_unsettled AS (
    -- Not a WHERE, which the planner takes to leave few rows. It would then hold all the sense pairs in memory.
    SELECT lx_pair.position, lx_pair.x, unnest(CASE WHEN isnan(lx_pair.closeness) THEN [lx_pair.y] END) AS y
    FROM query_table(lx_rough) AS lx_pair
),

lx_by_pos AS (
    SELECT lx_pair.position, lx_pair.closeness
    FROM query_table(lx_rough) AS lx_pair
    WHERE NOT isnan(lx_pair.closeness)
    UNION ALL
    SELECT
        lx_pair.position,
        CASE
            WHEN lx_senses = 'weighted' THEN sum(lx_pair.closeness * lx_pair.weight) / sum(lx_pair.weight)
            ELSE max(lx_pair.closeness)
        END
    FROM lx_sense_pairs('lx_unsettled', lx_measure, lx_model_id) AS lx_pair
    GROUP BY lx_pair.position, lx_pair.pos
)

SELECT
    lx_by_pos.position,
    lx_score(lx_measure, CASE
        WHEN lx_senses = 'weighted' THEN round(max(lx_by_pos.closeness), 13)
        ELSE max(lx_by_pos.closeness)
    END) AS score
FROM lx_by_pos
GROUP BY lx_by_pos.position;
