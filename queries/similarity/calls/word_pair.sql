-- The best-sense score of two words under a taxonomy measure, or NaN if it needs word_similarity in full.
WITH lx_one AS (SELECT 0 AS position, $a AS a, $b AS b),

lx_pairs AS (FROM lx_word_term_pairs('lx_one', $pos, $lexicon_id, NULL, $other_lexicon_id, NULL))

SELECT lx_score($measure, max(closeness)) FROM lx_over_pairs('lx_pairs', $measure, 'max', $model_id);
