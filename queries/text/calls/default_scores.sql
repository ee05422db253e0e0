-- The default score of each row of lx_pairs, in order. text_similarities makes this same call, but DuckDB takes
-- longer to plan its other five methods than to score 5,000 pairs.
SELECT text_similarity(a, b, lexicon := $lexicon) AS score FROM lx_pairs ORDER BY pair;
