-- Takes away all that a combined model mixes in, leaving its n-grams.
DELETE FROM lx_lm_nouns WHERE model_id = $model_id;
DELETE FROM lx_lm_proxies WHERE model_id = $model_id;
DELETE FROM lx_lm_followers WHERE model_id = $model_id;
DELETE FROM lx_lm_skips WHERE model_id = $model_id;
DELETE FROM lx_lm_skip_contexts WHERE model_id = $model_id;
