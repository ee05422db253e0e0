-- The defined cells of a matrix.
SELECT down.position + across.position AS position, cells.score
FROM similarity_matrix(
    (SELECT list(word) FROM lx_matrix_rows), (SELECT list(word) FROM lx_matrix_columns),
    measure := $measure, senses := $senses, pos := $pos, ic := $ic,
    lexicon := $lexicon, other_lexicon := $other_lexicon, counts := $counts
) AS cells
INNER JOIN lx_matrix_rows AS down ON cells.word = down.word
INNER JOIN lx_matrix_columns AS across ON cells.other_word = across.word;
