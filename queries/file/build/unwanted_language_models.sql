-- The language models of the corpora that are not named.
SELECT lx_lm_models.name
FROM lx_lm_models
INNER JOIN lx_corpora USING (corpus_id)
WHERE NOT list_contains($corpora::VARCHAR[], lx_corpora.name);
