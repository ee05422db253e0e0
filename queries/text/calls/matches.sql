-- The matches of the one pair in lx_pairs under one of the paper's methods, each with the pair's score.
SELECT * EXCLUDE (pair), round(sum(weight * strength) OVER (), 9) AS score
FROM text_matches('lx_pairs', $method, corpus := $corpus, ic := $ic, lexicon := $lexicon)
ORDER BY method, side, position, word;
