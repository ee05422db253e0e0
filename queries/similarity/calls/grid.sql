-- The defined cells of a matrix under a taxonomy measure.
FROM lx_grid_scores(
    'lx_matrix_rows', 'lx_matrix_columns', $measure, $senses, $pos, $ic, $lexicon, $other_lexicon, $counts
);
