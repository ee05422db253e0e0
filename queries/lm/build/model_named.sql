-- The id of the model with this name, if there is one.
SELECT model_id FROM lx_lm_models WHERE name = $name;
