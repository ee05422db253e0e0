-- One row per occurrence of a word, with the words around it.
FROM concordance($word, other := $other, corpus := $corpus, k := $k, width := $width);
