-- The nearest words to each query, by scoring every candidate.
FROM lx_rank_words('lx_asked', $among, $k, $measure, $senses, $pos, $ic, $lexicon, $counts)
ORDER BY query, lx_closeness($measure, score) DESC, word;
