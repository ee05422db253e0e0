-- The score of each row of lx_pairs under any method.
SELECT pair - 1 AS position, score
FROM text_similarities('lx_pairs', method := $method, corpus := $corpus, ic := $ic, lexicon := $lexicon);
