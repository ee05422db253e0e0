-- How alike two portraits are, from 0 to 1: (closeness + 2 sqrt(cosine)) / 3.
-- Closeness is the greatest product of two reaches, so it is high just under a specific common ancestor.
-- The cosine of the weights also sees lemmas, definitions and kindred words; its root spreads out the many
-- small values.
CREATE MACRO lx_likeness(lx_reaches, lx_weights, lx_squares) AS
    (coalesce(lx_reaches, 0) / 65025 + 2 * sqrt(coalesce(lx_weights, 0) / sqrt(lx_squares))) / 3;

-- The default measure: likeness x (1 - 0.85 opposition). Opposition is the least product of two poles,
-- negated: 1 for antonyms, and a little less for the meanings next to them.
-- It is kept to nine decimals, so that a score and a word's id fit in one integer for ranking.
CREATE MACRO lx_default_score(lx_alike, lx_poles) AS
    (1e9 * lx_alike * (1 + 0.85 * (least(lx_poles, 0) / 65025)))::BIGINT / 1e9;

-- An aggregate: lx_likeness, over one row for each feature that two portraits share.
CREATE MACRO lx_shared_likeness(lx_one, lx_other, lx_squares) AS lx_likeness(
    max(lx_reach_product(lx_one, lx_other)), sum(lx_weight_product(lx_one, lx_other)), any_value(lx_squares)
);

-- The two traits of each feature that two rows of lx_portraits share, given some that include all those.
CREATE MACRO lx_shared_traits(lx_candidates, lx_features, lx_traits, lx_other_features, lx_other_traits) AS [
    {
        one: lx_traits[list_position(lx_features, lx_id)],
        other: lx_other_traits[list_position(lx_other_features, lx_id)]
    }
    FOR lx_id IN list_filter(lx_candidates, lambda lx_id: list_contains(lx_other_features, lx_id))
];

-- An aggregate: the default measure over pairs of portraits, given the list that lx_shared_traits gives for each.
-- The best likeness is taken, and the strongest opposition.
CREATE MACRO lx_listed_score(lx_prominence, lx_shared, lx_squares) AS lx_default_score(
    max(lx_prominence * lx_likeness(
        list_max([lx_reach_product(lx_both.one, lx_both.other) FOR lx_both IN lx_shared]),
        list_sum([lx_weight_product(lx_both.one, lx_both.other) FOR lx_both IN lx_shared]),
        lx_squares
    )),
    min(list_min([lx_pole_product(lx_both.one, lx_both.other) FOR lx_both IN lx_shared]))
);

-- One row per position of the table (position, one_id, other_id, prominence) of portraits to compare:
-- position and score.
CREATE MACRO lx_portrait_scores(lx_comparisons) AS TABLE
SELECT lx_met.position, lx_listed_score(lx_met.prominence, lx_met.shared, lx_met.squares) AS score
FROM (
    SELECT
        lx_two.position,
        lx_two.prominence,
        lx_x.square * lx_y.square AS squares,
        lx_shared_traits(
            -- The sieve rules out nine in ten of the features that only x has, before any is searched for.
            list_filter(lx_x.features, lambda lx_id: get_bit(lx_y.bits, lx_id & 511) = 1),
            lx_x.features, lx_x.traits, lx_y.features, lx_y.traits
        ) AS shared
    FROM lx_overestimated(lx_comparisons, lx_times := 1000) AS lx_two
    JOIN lx_portraits AS lx_x ON lx_x.portrait_id = lx_two.one_id
    JOIN (SELECT lx_portraits.*, lx_portraits.sieve::BIT AS bits FROM lx_portraits) AS lx_y
        ON lx_y.portrait_id = lx_two.other_id
) AS lx_met
GROUP BY lx_met.position;
