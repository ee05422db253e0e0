-- A corpus of text has a 3-gram for each token, and a 2-gram for each token and each sentence.
WITH totals AS (
    SELECT corpus_id, sum(count) FILTER (n = 2) AS bigrams, sum(count) FILTER (n = 3) AS trigrams
    FROM lx_ngrams
    GROUP BY corpus_id
)
SELECT name
FROM lx_corpora
LEFT JOIN totals USING (corpus_id)
WHERE sentences IS NOT NULL AND (bigrams, trigrams) IS DISTINCT FROM (tokens + sentences, tokens);
