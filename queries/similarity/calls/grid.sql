-- The cells of a matrix of known words by the measure's shortcut; NaN where that does not hold.
-- The remainders change no position, but tell the planner their range.
WITH lx_rows AS (
    SELECT position::UINTEGER % $size::UINTEGER AS position, term_id
    FROM lx_matrix_rows INNER JOIN lx_known USING (word)
    WHERE is_a
),

lx_columns AS (
    SELECT position::UINTEGER % $width::UINTEGER AS position, term_id
    FROM lx_matrix_columns INNER JOIN lx_known USING (word)
    WHERE is_b
),

lx_met AS (FROM lx_grid_meetings('lx_rows', 'lx_columns', $model_id))

SELECT position, lx_word_score($measure, $senses, closeness) AS score
FROM lx_over_meetings('lx_met', $measure, $senses)
WHERE closeness IS NOT NULL;
