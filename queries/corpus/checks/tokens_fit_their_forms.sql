-- Each token has a form, and each form has as many tokens as its count says.
SELECT corpus_id, form_id
FROM lx_corpus_forms
FULL JOIN (SELECT corpus_id, form_id, count(*) AS tokens FROM lx_tokens GROUP BY ALL) USING (corpus_id, form_id)
WHERE count IS DISTINCT FROM tokens;
