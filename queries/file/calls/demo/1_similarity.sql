-- Word similarity. Brazil is a nut only in a rare sense, which weighting by sense frequency discounts.
SELECT a, b,
    word_similarity(a, b) AS "default",
    word_similarity(a, b, measure := 'lin', senses := 'max') AS lin_max,
    word_similarity(a, b, measure := 'lin', senses := 'weighted') AS lin_weighted
FROM (VALUES ('car', 'automobile'), ('car', 'bus'), ('brazil', 'pecan'), ('car', 'banana')) AS pairs (a, b)
ORDER BY "default" DESC;
