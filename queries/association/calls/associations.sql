-- One row per pair of known words, with its score.
SELECT position, association_score($measure, o11, o12, o21, o22) AS score
FROM lx_contingencies('lx_pairs', $corpus, $context, $width);
