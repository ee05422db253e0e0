-- text_similarity of each row of lx_pairs.
SELECT position, text_similarity(a, b, lexicon := $lexicon) AS score FROM lx_pairs;
