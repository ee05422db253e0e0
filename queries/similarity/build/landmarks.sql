-- Fills lx_landmarks for the model just profiled. One below a greater or undefined IC is left out, since it would
-- not be the best way for two nodes to meet.
DELETE FROM lx_landmarks WHERE model_id = $model_id;

INSERT INTO lx_landmarks BY NAME
WITH landmarks AS (
    SELECT
        signature, bit, depth, height, top_ic,
        CASE WHEN node_id < 0 THEN 0 ELSE coalesce(ic, 'nan'::DOUBLE) END AS ic
    FROM lx_placed_nodes
    LEFT JOIN lx_tops USING (pos)
    LEFT JOIN lx_ic ON lx_placed_nodes.node_id = lx_ic.synset_id AND lx_ic.model_id = $model_id
    WHERE bit IS NOT NULL
)

SELECT $model_id AS model_id, own.*
FROM landmarks AS own
WHERE NOT EXISTS (FROM landmarks AS above WHERE above.bit & own.signature <> 0 AND above.ic > own.ic);
