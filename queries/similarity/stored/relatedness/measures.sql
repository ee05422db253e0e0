-- One row per measure that looks beyond the taxonomy.
--   measure: Its name.
--   low: The bottom of its range.
--   high: The top of its range.
--   pos: The parts of speech that it suits.
--   formula: Its value, in words.
--   source: Who proposed it.
CREATE VIEW lx_relatedness_measures AS
SELECT lx_rows.measure, low::DOUBLE AS low, high::DOUBLE AS high, 'n v a r' AS pos, formula, source
FROM (
    VALUES
    ('default', 0, 1, '(closeness + 2 sqrt(cosine)) / 3 x (1 - 0.85 opposition)', 'lexdb'),
    (
        'lesk', 0, 'inf'::DOUBLE, 'the sum of n^2 over the n-word phrases that two extended glosses share',
        'Banerjee and Pedersen 2003'
    ),
    ('vector', 0, 1, 'the cosine of two second-order gloss vectors', 'Patwardhan and Pedersen 2006'),
    ('hso', 0, 16, '16 for a strong link, else 8 - links - turns on an allowed path', 'Hirst and St-Onge 1998')
) AS lx_rows (measure, low, high, formula, source);

-- Each of these measures gives a synset features, and scores a pair by the features that the two share.
-- One row per feature of each synset of the table (synset_id): synset_id, feature_id, trait, square.
CREATE MACRO lx_synset_traits(lx_wanted, lx_measure) AS TABLE
SELECT lx_each.synset_id, unnest(lx_own.features) AS feature_id, unnest(lx_own.traits) AS trait, lx_own.square
FROM query_table(lx_wanted) AS lx_each
JOIN lx_portraits AS lx_own ON lx_own.portrait_id = lx_each.synset_id
WHERE lx_measure = 'default'
UNION ALL
SELECT *, NULL FROM lx_lesk_traits(lx_wanted) WHERE lx_measure = 'lesk'
UNION ALL
SELECT * FROM lx_vector_traits(lx_wanted) WHERE lx_measure = 'vector'
UNION ALL
SELECT *, NULL FROM lx_hso_traits(lx_wanted) WHERE lx_measure = 'hso';

-- An aggregate: two synsets' score, over one row for each feature that they share.
CREATE MACRO lx_shared_score(lx_measure, lx_one, lx_other, lx_squares) AS CASE lx_measure
    WHEN 'default' THEN
        lx_default_score(lx_shared_likeness(lx_one, lx_other, lx_squares), min(lx_pole_product(lx_one, lx_other)))
    WHEN 'lesk' THEN sum(lx_one)
    WHEN 'vector' THEN least(sum(lx_one::BIGINT * lx_other) / sqrt(any_value(lx_squares)), 1)
    WHEN 'hso' THEN max(lx_hso_strength(lx_one, lx_other))
END;

-- One row per distinct pair of the table (one_id, other_id) that shares a feature: one_id, other_id, score.
CREATE MACRO lx_paired_synset_scores(lx_synset_pairs, lx_measure) AS TABLE
WITH lx_distinct AS (
    SELECT DISTINCT lx_two.one_id, lx_two.other_id FROM query_table(lx_synset_pairs) AS lx_two
),
lx_paired AS (
    SELECT DISTINCT unnest([lx_distinct.one_id, lx_distinct.other_id]) AS synset_id FROM lx_distinct
),
lx_traits AS (FROM lx_synset_traits('lx_paired', lx_measure))
SELECT
    lx_distinct.one_id,
    lx_distinct.other_id,
    lx_shared_score(lx_measure, lx_x.trait, lx_y.trait, lx_x.square * lx_y.square) AS score
-- The outer join and the single key hold the planner to this order, as any other pairs every two synsets.
-- The filter makes it stream the pairs' features rather than keep them all in memory.
FROM lx_traits AS lx_x
LEFT JOIN lx_distinct ON lx_distinct.one_id = lx_x.synset_id
JOIN (FROM lx_traits WHERE lx_traits.synset_id IN (SELECT lx_distinct.other_id FROM lx_distinct)) AS lx_y
    ON xor(lx_y.synset_id::BIGINT << 32, lx_y.feature_id) = xor(lx_distinct.other_id::BIGINT << 32, lx_x.feature_id)
GROUP BY lx_distinct.one_id, lx_distinct.other_id;

-- One row per synset of one table (synset_id) and synset of another that share a feature: one_id, other_id,
-- score.
CREATE MACRO lx_crossed_synset_scores(lx_ones, lx_others, lx_measure) AS TABLE
SELECT
    lx_x.synset_id AS one_id,
    lx_y.synset_id AS other_id,
    lx_shared_score(lx_measure, lx_x.trait, lx_y.trait, lx_x.square * lx_y.square) AS score
FROM lx_synset_traits(lx_ones, lx_measure) AS lx_x
JOIN lx_synset_traits(lx_others, lx_measure) AS lx_y ON lx_y.feature_id = lx_x.feature_id
GROUP BY lx_x.synset_id, lx_y.synset_id;
