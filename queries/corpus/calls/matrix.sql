-- One row per filled cell of a matrix whose rows and columns are lx_axis(position, word_id).
WITH lx_corpus AS (FROM lx_corpus_for($corpus, $context, $width)),
margins AS (FROM lx_margins('lx_corpus', $context, $width) SEMI JOIN lx_axis USING (word_id)),
tables AS (FROM lx_pair_tables('margins', 'lx_corpus', greatest($min_count, 1), 0, $context, $width))
SELECT
    first.position AS first,
    second.position AS second,
    CASE WHEN $measure IS NULL THEN o11 ELSE association_score($measure, o11, o12, o21, o22) END AS value
FROM tables
JOIN lx_axis AS first ON first.word_id = tables.word1_id
JOIN lx_axis AS second ON second.word_id = tables.word2_id;
