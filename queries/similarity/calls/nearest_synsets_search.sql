-- The nearest synsets to each query, by searching the taxonomy.
FROM lx_search_synsets('lx_asked', $k, $measure, $model_id, $lexicon_id)
ORDER BY query, lx_closeness($measure, score) DESC, synset;
