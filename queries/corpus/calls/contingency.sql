-- The observed and expected cells of the table of two words.
FROM contingency($a, $b, corpus := $corpus, context := $context, width := $width);
