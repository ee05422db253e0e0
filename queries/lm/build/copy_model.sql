-- Copies one of the file's models into a workspace.
INSERT INTO temp.lx_lm_models FROM lx.lx_lm_models WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_ngrams FROM lx.lx_lm_ngrams WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_contexts FROM lx.lx_lm_contexts WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_nouns FROM lx.lx_lm_nouns WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_proxies FROM lx.lx_lm_proxies WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_followers FROM lx.lx_lm_followers WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_skips FROM lx.lx_lm_skips WHERE model_id = $model_id;
INSERT INTO temp.lx_lm_skip_contexts FROM lx.lx_lm_skip_contexts WHERE model_id = $model_id;
