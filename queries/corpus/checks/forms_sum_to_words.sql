-- In a corpus that has its text, a word's count is that of the forms that are counted as it.
SELECT corpus_id, word_id
FROM (FROM lx_words WHERE word_id > 1)
FULL JOIN (
    SELECT corpus_id, word_id, sum(count) AS tokens FROM lx_corpus_forms WHERE word_id IS NOT NULL GROUP BY ALL
) USING (corpus_id, word_id)
WHERE count IS DISTINCT FROM tokens AND corpus_id IN (SELECT corpus_id FROM lx_corpora WHERE NOT lx_lacks_text(lx_corpora));
