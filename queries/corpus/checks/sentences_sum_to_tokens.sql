-- A corpus that has its text has all its sentences, and their lengths sum to its tokens.
WITH totals AS (
    SELECT corpus_id, count(*) AS sentences, sum(len(tokens)) AS tokens FROM lx_sentences GROUP BY corpus_id
)
SELECT lx_corpora.name
FROM lx_corpora
LEFT JOIN totals USING (corpus_id)
WHERE NOT lx_lacks_text(lx_corpora)
    AND (totals.sentences, totals.tokens) IS DISTINCT FROM (lx_corpora.sentences, lx_corpora.tokens);
