-- The margins of each word as the first and as the second of an ordered pair, and the number of such pairs.
SELECT lx_id, lx_first, lx_second, lx_total
FROM lx_margins
WHERE lx_corpus_id = $corpus_id AND lx_context = $context AND lx_width = 0 AND lx_id BETWEEN $low AND $high
ORDER BY lx_id;
