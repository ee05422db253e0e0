-- One row per keyword, best first.
FROM keywords(
    $corpus, $reference, k := $k, measure := $measure, pos := $pos, min_count := $min_count, lexicon := $lexicon
);
