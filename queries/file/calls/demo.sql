-- Word similarity. Brazil is a nut only in a rare sense, which weighting by sense frequency discounts.
SELECT a, b,
    word_similarity(a, b) AS "default",
    word_similarity(a, b, measure := 'lin', senses := 'max') AS lin_max,
    word_similarity(a, b, measure := 'lin', senses := 'weighted') AS lin_weighted
FROM (VALUES ('car', 'automobile'), ('car', 'bus'), ('brazil', 'pecan'), ('car', 'banana')) AS pairs (a, b)
ORDER BY "default" DESC;

-- The nearest words in all of WordNet.
FROM nearest_words('blizzard', k := 5);

-- The most associated noun pairs in the news, by Yule's Q over sentences.
FROM top_pairs(corpus := 'news', measure := 'yule_q', pos := 'n', k := 10);

-- Proxies for a rare noun: frequent nouns of the corpus that can stand in for it.
FROM proxies('copra', corpus := 'news', k := 5);

-- Senses in context.
FROM tag_text('The bank raised its interest rates. She sat on the river bank.', lexicon := 'wordnet') WHERE synset IS NOT NULL;

-- Sentence similarity.
SELECT other, text_similarity('A man plays a guitar.', other) AS score
FROM (VALUES ('Someone is playing an instrument.'), ('Oil prices fell sharply.')) AS texts (other)
ORDER BY score DESC;
