-- The nearest words to each query, by searching the taxonomy.
FROM lx_search_words('lx_asked', $k, $measure, $pos, $model_id, $lexicon_id)
ORDER BY query, lx_closeness($measure, score) DESC, word;
