-- The score of each pair of known words under any taxonomy measure.
WITH lx_term_pairs AS (
    SELECT position, one.term_id AS x, other.term_id AS y
    FROM lx_pairs
    LEFT JOIN (FROM lx_known WHERE is_a) AS one ON a = one.word
    LEFT JOIN (FROM lx_known WHERE is_b) AS other ON b = other.word AND one.pos = other.pos
),

lx_many AS (FROM lx_overestimated('lx_term_pairs'))

FROM lx_over_sense_pairs('lx_many', $measure, $senses, $model_id);
