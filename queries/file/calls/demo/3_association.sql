-- The most associated noun pairs in the news, by Yule's Q over sentences.
FROM top_pairs(corpus := 'news', measure := 'yule_q', pos := 'n', k := 10);
