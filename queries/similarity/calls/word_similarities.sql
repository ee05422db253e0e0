-- The similarity of each pair of words.
SELECT position, word_similarity(
    a, b, measure := $measure, senses := $senses, pos := $pos, ic := $ic,
    lexicon := $lexicon, other_lexicon := $other_lexicon, counts := $counts
) AS score
FROM lx_pairs;
