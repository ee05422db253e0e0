-- The pairs of senses behind a score.
FROM explain_similarity(
    $a, $b, measure := $measure, senses := $senses, pos := $pos, ic := $ic,
    lexicon := $lexicon, other_lexicon := $other_lexicon, counts := $counts
);
