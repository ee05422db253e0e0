-- The score of each pair of words under a taxonomy measure.
FROM lx_word_scores(
    'lx_pairs', $measure, $senses, $pos, $model_id, $lexicon_id, $counts_id, $other_lexicon_id, $other_counts_id
);
