-- The score of two synsets under a taxonomy measure.
WITH lx_one AS (SELECT 0 AS position, $a AS a, $b AS b)

SELECT score FROM lx_synset_scores('lx_one', $measure, $model_id, $lexicon_id, $other_lexicon_id);
