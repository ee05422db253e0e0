-- One row per filled cell of a matrix whose rows and columns are lx_axis(position, word_id).
WITH settings AS MATERIALIZED (FROM lx_pairing($corpus, $within, 'word', $pos, $context, $width, NULL, NULL, coalesce($measure, 'pmi'))),
lists AS NOT MATERIALIZED (FROM lx_lists_to_pair('settings', $corpus, $within, 'word', $pos)),
words AS MATERIALIZED (
    SELECT *, position AS lx_rank
    FROM lx_item_margins('settings', 'lists', $context) JOIN lx_axis ON word_id = lx_id
    WHERE greatest(lx_first, lx_second) >= $min_count
),
distinct_words AS (SELECT DISTINCT lx_id FROM words),
met AS (FROM lx_met_pairs('settings', 'lists', 'distinct_words', $context) WHERE lx_o11 >= $min_count AND lx_id1 <> lx_id2),
cells AS (FROM lx_pair_cells('met', 'words'))
SELECT lx_rank1 AS first, lx_rank2 AS second, CASE WHEN $measure IS NULL THEN lx_o11 ELSE lx_score END AS value
FROM lx_scored('cells', $measure);
