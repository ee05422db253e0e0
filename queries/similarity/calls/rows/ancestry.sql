-- The ancestors of each node under one IC model.
SELECT node_id, ic, height, top_ic, ancestors, distances, depths, ics
FROM lx_ancestry
WHERE model_id = $model_id AND node_id BETWEEN $low AND $high
ORDER BY node_id;
