-- The score of each pair of words under a relatedness measure.
FROM lx_word_relatedness(
    'lx_pairs', coalesce($measure, 'default'), $senses, $pos, $lexicon, coalesce($other_lexicon, $lexicon)
);
