-- The similarity of each of lx_study_pairs, in order. Distances are negated, so that higher is always closer.
SELECT round(lx_closeness($measure, word_similarity(
    a, b, measure := $measure, senses := $senses, pos := 'n', ic := $ic, lexicon := $lexicon, counts := $counts
)), 10) AS score
FROM lx_study_pairs
ORDER BY position;
