-- The best proxies of one word.
FROM proxies(
    $word, corpus := $corpus, k := $k, measure := $measure, senses := $senses, min_count := $min_count,
    selector := $selector, ic := $ic, lexicon := $lexicon, seed := $seed
);
