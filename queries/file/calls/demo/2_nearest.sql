-- The nearest words in all of WordNet.
FROM nearest_words('blizzard', k := 5);
