-- One row per filled cell of a matrix whose rows and columns are lx_axis(position, word_id).
WITH words AS MATERIALIZED (
    FROM lx_margins
    WHERE lx_is_of(lx_margins.lx_corpus, lx_margins.lx_is_default, $corpus)
        AND lx_is_for(lx_margins.lx_context, lx_margins.lx_width, $context, $width) AND lx_id IN (SELECT word_id FROM lx_axis)
        AND greatest(lx_first, lx_second) >= $min_count
),
met AS (FROM lx_met_pairs('words', $corpus, $context, $width) WHERE lx_o11 >= $min_count)
SELECT
    first.position AS first,
    second.position AS second,
    CASE WHEN $measure IS NULL THEN lx_o11 ELSE lx_association($measure, lx_o11, lx_o12, lx_o21, lx_o22) END AS value
FROM lx_pair_cells('met', 'words')
JOIN lx_axis AS first ON first.word_id = lx_id1
JOIN lx_axis AS second ON second.word_id = lx_id2;
