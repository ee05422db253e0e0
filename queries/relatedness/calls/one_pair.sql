-- The default measure of two words with their senses blended, or NULL if either is unknown.
-- Planning is most of the cost of one pair, so both words are fetched by one look-up in each index.
WITH sides AS MATERIALIZED (
    SELECT
        form = lx_word_key($a) AND readings.lexicon_id = $lexicon_id AS is_a,
        form = lx_word_key($b) AND readings.lexicon_id = $other_lexicon_id AS is_b,
        pos,
        parts,
        CASE WHEN $pos IS NULL THEN prominence::DOUBLE ELSE 1 END AS prominence,
        readings.square,
        -- Every two words share this extra 0, which has no trait, so known words score at least 0.
        unnest(list_append(features, 0)) AS feature_id,
        unnest(traits) AS trait
    FROM lx_word_portraits AS readings
    JOIN lx_portraits USING (portrait_id)
    WHERE form IN (lx_word_key($a), lx_word_key($b)) AND ($pos IS NULL OR pos = $pos)
)
SELECT lx_default_score(max(likeness), min(poles))
FROM (
    SELECT
        any_value(lx_joint_prominence(a.pos, a.prominence, b.pos, b.prominence))
        * lx_shared_likeness(a.trait, b.trait, a.square * b.square) AS likeness,
        min(lx_pole_product(a.trait, b.trait)) AS poles
    FROM sides AS a
    JOIN sides AS b USING (feature_id)
    WHERE a.is_a AND b.is_b AND lx_comparable(a.pos, a.parts, b.pos, b.parts)
    GROUP BY a.pos, b.pos
);
