-- The vectors of one first or second word under a measure that builds them as it goes: lesk, vector or hso.
SELECT lx_class, lx_classes, lx_weight, lx_square, lx_features, lx_values, lx_walks
FROM lx_vectors(
    $firsts, $seconds, $kind, $measure, $senses, lx_scoring($pos, $ic, $lexicon, $other_lexicon, $counts)
);
