-- The nearest synsets to each query, by scoring every candidate.
FROM lx_rank_synsets('lx_asked', $among, $k, $measure, $ic, $lexicon)
ORDER BY query, lx_closeness($measure, score) DESC, synset;
