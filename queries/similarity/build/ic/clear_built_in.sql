-- Clears what depends on the shape of a taxonomy, and gives the ids of the built-in models that it has.
DELETE FROM lx_profiles WHERE model_id IN (SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id);
DELETE FROM lx_ic WHERE model_id IN (SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id AND built_in);
SELECT name, model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id AND built_in;
