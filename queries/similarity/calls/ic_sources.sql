-- The name of each IC model, and where it came from.
SELECT name, source FROM lx_ic_models ORDER BY model_id;
