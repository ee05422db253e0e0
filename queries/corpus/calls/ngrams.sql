-- One row per n-gram of one length, most frequent first.
WITH chosen AS (
    SELECT CASE WHEN $n BETWEEN 1 AND ngram_order THEN name
        ELSE lx_fail(format('The corpus ''{}'' has n-grams of 1 to {} words.', name, ngram_order))::VARCHAR END
    FROM lx_corpora
    WHERE corpus_id = lx_corpus_id($corpus)
)
SELECT ngram, count FROM ngrams WHERE corpus = (FROM chosen) AND n = $n ORDER BY count DESC, ngram LIMIT $k;
