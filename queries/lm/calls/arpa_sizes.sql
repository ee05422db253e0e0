-- How many n-grams of each length a model's ARPA file lists, which includes <s>.
SELECT n, count(*) + (n = 1)::INTEGER FROM lx_lm_ngrams WHERE model_id = $model_id GROUP BY n ORDER BY n;
