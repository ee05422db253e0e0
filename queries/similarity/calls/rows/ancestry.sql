-- The ancestors of each node under one IC model.
SELECT node_id, ancestors, distances, depths, ics, ic, height, top_ic
FROM lx_ancestry
WHERE model_id = $model_id AND node_id BETWEEN $low AND $high
ORDER BY node_id;
