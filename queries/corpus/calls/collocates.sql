-- One row per collocate of a word, best first.
FROM collocates(
    $word,
    corpus := $corpus, k := $k, measure := $measure, pos := $pos, min_count := $min_count,
    min_expected := $min_expected, context := $context, width := $width, lexicon := $lexicon
);
