-- A corpus of text has a 3-gram for each token, and a 2-gram for each token and each sentence.
-- An export may have taken out the rare 3-grams.
WITH totals AS (
    SELECT corpus_id, sum(count) FILTER (n = 2) AS bigrams, sum(count) FILTER (n = 3) AS trigrams
    FROM lx_ngrams
    GROUP BY corpus_id
)
SELECT name
FROM lx_corpora
LEFT JOIN totals USING (corpus_id)
WHERE sentences IS NOT NULL AND (
    bigrams IS DISTINCT FROM tokens + sentences
    OR CASE
        WHEN lx_lacks_trigrams(lx_corpora) THEN trigrams > tokens ELSE trigrams IS DISTINCT FROM tokens
    END
);
