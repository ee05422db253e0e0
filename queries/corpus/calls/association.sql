-- The score of two words.
SELECT association($a, $b, measure := $measure, corpus := $corpus, context := $context, width := $width);
