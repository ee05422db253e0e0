-- The count of each pair, long sentences aside. $low and $high are the corners of a rectangle of ids.
SELECT lx_id_pair(word1_id, word2_id) AS pair, sum(count)::BIGINT
FROM (
    SELECT corpus_id, 'sentence' AS context, word1_id, word2_id, count FROM lx_word_pairs
    UNION ALL
    FROM lx_ngram_pairs
)
WHERE corpus_id = $corpus_id AND context = $context
    AND word1_id BETWEEN ($low::BIGINT >> 32)::INTEGER AND ($high::BIGINT >> 32)::INTEGER
    AND word2_id BETWEEN ($low::BIGINT % 4294967296)::INTEGER AND ($high::BIGINT % 4294967296)::INTEGER
GROUP BY pair
ORDER BY pair;
