-- The score of two words under a taxonomy measure, whatever the options.
WITH lx_one AS (SELECT 0 AS position, $a AS a, $b AS b)

SELECT score
FROM lx_word_scores(
    'lx_one', $measure, $senses, $pos, $model_id, $lexicon_id, $counts_id, $other_lexicon_id, $other_counts_id
);
