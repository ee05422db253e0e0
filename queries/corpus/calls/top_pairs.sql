-- One row per pair of words, best first.
FROM top_pairs(
    corpus := $corpus, k := $k, measure := $measure, pos := $pos, min_count := $min_count,
    min_expected := $min_expected, context := $context, width := $width, lexicon := $lexicon
);
