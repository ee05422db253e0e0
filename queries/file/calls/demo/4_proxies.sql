-- Proxies for a rare noun: frequent nouns of the corpus that can stand in for it.
FROM proxies('copra', corpus := 'news', k := 5);
