-- The score of each pair of synsets under a taxonomy measure.
FROM lx_synset_scores('lx_pairs', $measure, $model_id, $lexicon_id, $other_lexicon_id);
