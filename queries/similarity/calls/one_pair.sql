-- The best-sense score of one pair, from the JSON of its profiles. It is NaN if a shared ancestor has no IC.
WITH given AS (
    SELECT unnest($text::VARCHAR::JSON::STRUCT(a VARCHAR, b VARCHAR, profiles STRUCT(
        form VARCHAR, lexicon_id INTEGER, counts_id INTEGER, pos VARCHAR, height SMALLINT, top_ic DOUBLE,
        ancestors INTEGER[], distances SMALLINT[], depths SMALLINT[], ics DOUBLE[], least_ics DOUBLE[]
    )[]))
),

above AS MATERIALIZED (
    SELECT
        form = lx_word_key(a) AND lexicon_id = $lexicon_id AS is_a,
        form = lx_word_key(b) AND lexicon_id = $other_lexicon_id AS is_b,
        height,
        top_ic,
        unnest(ancestors) AS ancestor_id,
        unnest(distances) AS distance,
        unnest(depths) AS depth,
        unnest(ics) AS ic,
        unnest(least_ics) AS least_ic
    FROM (SELECT a, b, unnest(profiles, max_depth := 2) FROM given)
    WHERE counts_id IS NULL AND ($pos IS NULL OR pos = $pos)
)

SELECT lx_score($measure, max(lx_closeness_via(
    lx_formula_of($measure), x.distance + y.distance, x.depth, x.ic, x.least_ic, y.least_ic, x.height, x.top_ic
)))
FROM above AS x
INNER JOIN above AS y USING (ancestor_id)
WHERE x.is_a AND y.is_b;
