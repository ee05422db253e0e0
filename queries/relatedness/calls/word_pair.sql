-- The score of one pair of words, or no row.
WITH lx_pair AS (SELECT 0 AS position, $a AS a, $b AS b)
SELECT score FROM lx_word_relatedness('lx_pair', $measure, $senses, $pos, $lexicon, $other_lexicon);
