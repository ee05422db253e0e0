-- The corpus whose long sentences hold the most pairs of words, and how many: (name, pairs).
SELECT lx_corpora.name, sum(words * (words - 1) // 2) AS pairs
FROM (SELECT corpus_id, count(*) AS words FROM lx_long_sentences GROUP BY corpus_id, sentence_id)
INNER JOIN lx_corpora USING (corpus_id)
GROUP BY ALL
ORDER BY pairs DESC
LIMIT 1;
