-- One row per word of a corpus, most frequent first.
SELECT * EXCLUDE (corpus)
FROM word_frequencies
WHERE corpus = (SELECT name FROM lx_corpora WHERE corpus_id = lx_corpus_id($corpus))
ORDER BY rank
LIMIT $k;
