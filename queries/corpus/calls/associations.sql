-- One row per pair of known words, with its score.
WITH tables AS (FROM lx_contingencies('lx_pairs', $corpus, $context, $width))
SELECT position, score FROM lx_scored('tables', $measure);
