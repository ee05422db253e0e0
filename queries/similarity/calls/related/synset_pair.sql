-- The score of two synsets under a relatedness measure.
WITH lx_one AS (SELECT 0 AS position, $a AS a, $b AS b)

SELECT score
FROM lx_synset_relatedness('lx_one', coalesce($measure, 'default'), $lexicon, coalesce($other_lexicon, $lexicon));
