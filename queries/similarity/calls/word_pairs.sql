-- The score of each pair of known words by the measure's shortcut; NaN where that does not hold. Unlike
-- word_similarity, a batch can see all its words, and so join tables that fit in the processor's cache.
WITH lx_terms_used AS (SELECT DISTINCT 0 AS position, term_id FROM lx_known),

-- A venue is y and an ancestor, as one number.
lx_above_y AS MATERIALIZED (
    SELECT *, term_id * 4294967296 + ancestor_id AS venue FROM lx_spread('lx_terms_used', $model_id)
),

sides AS MATERIALIZED (
    FROM lx_known
    LEFT JOIN (SELECT term_id, signature, count(*) AS breadth FROM lx_above_y GROUP BY ALL) USING (term_id)
),

-- Every measure is symmetric, so x may be the term with the fewer ancestors to try.
-- The remainder changes no position, but tells the planner their range.
term_pairs AS (
    SELECT
        position::UINTEGER % $size::UINTEGER AS position,
        CASE WHEN one.breadth < other.breadth THEN one.term_id ELSE other.term_id END AS x,
        CASE WHEN one.breadth < other.breadth THEN other.term_id ELSE one.term_id END AS y,
        one.signature & other.signature AS shared
    FROM lx_pairs
    LEFT JOIN (FROM sides WHERE is_a) AS one ON a = one.word
    LEFT JOIN (FROM sides WHERE is_b) AS other ON b = other.word AND one.pos = other.pos
),

lx_above_x AS (
    SELECT above.* REPLACE (term_pairs.position AS position, y * 4294967296 + ancestor_id AS venue)
    FROM term_pairs
    LEFT JOIN (SELECT *, 1::BIGINT << mark AS bit FROM lx_above_y) AS above ON x = term_id AND shared & bit <> 0
),

lx_met AS (FROM lx_joined_meetings('lx_above_x', 'lx_above_y'))

SELECT position, lx_word_score($measure, $senses, closeness) AS score
FROM lx_over_meetings('lx_met', $measure, $senses)
WHERE closeness IS NOT NULL;
