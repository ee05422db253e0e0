-- Clears the built-in models of a taxonomy, and gives their ids.
DELETE FROM lx_ic WHERE model_id IN (SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id AND built_in);
SELECT name, model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id AND built_in;
