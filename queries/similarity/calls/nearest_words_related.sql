-- The nearest words to each query, under a relatedness measure.
FROM lx_nearest_related_words('lx_asked', $k, coalesce($measure, 'default'), $senses, $pos, $lexicon)
ORDER BY query, score DESC, word;
