-- The default measure of two words with their senses blended, from the JSON of their portraits.
WITH given AS (
    SELECT unnest($text::VARCHAR::JSON::STRUCT(a VARCHAR, b VARCHAR, readings STRUCT(
        form VARCHAR, lexicon_id INTEGER, pos VARCHAR, parts SMALLINT, prominence DOUBLE, square DOUBLE,
        features INTEGER[], traits INTEGER[]
    )[]))
),

compared AS (
    SELECT
        CASE WHEN $pos IS NULL THEN lx_joint_prominence(x.pos, x.prominence, y.pos, y.prominence) ELSE 1 END
            AS prominence,
        x.square * y.square AS squares,
        lx_shared_traits(x.features, x.features, x.traits, y.features, y.traits) AS shared
    FROM (SELECT *, unnest(readings) AS y FROM (SELECT *, unnest(readings) AS x FROM given))
    WHERE
        (x.form, x.lexicon_id, y.form, y.lexicon_id) = (lx_word_key(a), $lexicon_id, lx_word_key(b), $other_lexicon_id)
        AND ($pos IS NULL OR (x.pos = $pos AND y.pos = $pos))
        AND lx_comparable(x.pos, x.parts, y.pos, y.parts)
)

SELECT lx_listed_score(prominence, shared, squares) FROM compared;
