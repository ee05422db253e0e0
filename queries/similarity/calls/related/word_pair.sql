-- The score of two words under a relatedness measure.
WITH lx_one AS (SELECT 0 AS position, $a AS a, $b AS b)

SELECT score
FROM lx_word_relatedness(
    'lx_one', coalesce($measure, 'default'), $senses, $pos, $lexicon, coalesce($other_lexicon, $lexicon)
);
