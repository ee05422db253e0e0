-- The nearest synsets to each query, under a relatedness measure.
FROM lx_nearest_related_synsets('lx_asked', $k, coalesce($measure, 'default'), $lexicon)
ORDER BY query, score DESC, synset;
