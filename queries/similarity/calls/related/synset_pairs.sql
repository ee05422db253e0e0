-- The score of each pair of synsets under a relatedness measure.
FROM lx_synset_relatedness('lx_pairs', coalesce($measure, 'default'), $lexicon, coalesce($other_lexicon, $lexicon));
