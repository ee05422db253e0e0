-- The defined cells of a matrix under a relatedness measure.
WITH lx_down AS (SELECT DISTINCT word FROM lx_matrix_rows),

lx_across AS (SELECT DISTINCT word FROM lx_matrix_columns)

SELECT lx_matrix_rows.position + lx_matrix_columns.position AS position, cells.score
FROM lx_word_relatedness_grid(
    'lx_down', 'lx_across', coalesce($measure, 'default'), $senses, $pos, $lexicon,
    coalesce($other_lexicon, $lexicon)
) AS cells
INNER JOIN lx_matrix_rows ON cells.word = lx_matrix_rows.word
INNER JOIN lx_matrix_columns ON cells.other = lx_matrix_columns.word;
