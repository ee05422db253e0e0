-- The default score of two texts.
SELECT text_similarity($a::VARCHAR, $b::VARCHAR, lexicon := $lexicon) AS score;
