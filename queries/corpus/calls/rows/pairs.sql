-- How many sentences, the long ones aside, hold each pair. $low and $high are the corners of a rectangle of ids.
SELECT lx_id_pair(word1_id, word2_id) AS pair, count
FROM lx_word_pairs
WHERE corpus_id = $corpus_id
    AND word1_id BETWEEN ($low::BIGINT >> 32)::INTEGER AND ($high::BIGINT >> 32)::INTEGER
    AND word2_id BETWEEN ($low::BIGINT % 4294967296)::INTEGER AND ($high::BIGINT % 4294967296)::INTEGER
ORDER BY pair;
