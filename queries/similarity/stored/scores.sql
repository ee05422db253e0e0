-- From the entries that two vectors share to a score. pairs.sql and matrix.sql differ only in how they find those.

-- One row per pair of vectors, from a table with a row for each entry that they share. Its lx_closeness is the best
-- value by way of any common ancestor, or the relatedness of the features; NULL if that is undefined.
CREATE MACRO lx_over_entries(lx_entries, lx_measure, lx_senses) AS TABLE
WITH lx_totals AS (
    SELECT
        lx_pair,
        lx_id,
        lx_other_id,
        first(lx_class) AS lx_class,
        first(lx_other_class) AS lx_other_class,
        first(lx_weight * lx_other_weight) AS lx_joint_weight,
        max(lx_closeness_via(
            lx_measure, lx_distance + lx_other_distance, lx_depth, lx_its_ic, coalesce(lx_own_ic, lx_least_ic),
            coalesce(lx_other_own_ic, lx_other_least_ic), lx_height, lx_top_ic
        )) AS lx_best,
        sum(
            coalesce(lx_gain, lx_other_gain) * coalesce(lx_mass / lx_weight, 1)
            * coalesce(lx_other_mass / lx_other_weight, 1)
        ) AS lx_mean_ic,
        sum(lx_value::DOUBLE * CASE WHEN lx_measure = 'lesk' THEN 1 ELSE lx_other_value END) AS lx_dot,
        first(lx_square * lx_other_square) AS lx_squares,
        max(CASE
            WHEN lx_measure = 'hso' THEN lx_path_strength(lx_ways, lx_other_ways)
            ELSE lx_proximity::INTEGER * lx_other_proximity
        END) AS lx_peak,
        min(lx_polarity::INTEGER * lx_other_polarity) AS lx_poles
    FROM query_table(lx_entries) AS lx_each
    GROUP BY lx_pair, lx_id, lx_other_id
)

SELECT
    lx_pair, lx_id, lx_other_id, lx_class, lx_other_class,
    lx_joint_weight AS lx_weight,
    CASE
        WHEN lx_is_relatedness(lx_measure)
            THEN lx_relatedness(lx_measure, coalesce(lx_dot, 0), coalesce(lx_squares, 1), coalesce(lx_peak, 0))
        WHEN lx_measure = 'res' AND lx_senses = 'weighted' AND lx_mean_ic IS NOT NULL THEN lx_mean_ic
        -- NaN stands for an undefined IC, since max() passes it on.
        WHEN NOT isnan(lx_best) THEN lx_best
    END AS lx_closeness,
    CASE WHEN coalesce(lx_measure, 'default') = 'default' THEN coalesce(lx_poles, 0) END AS lx_polarities
FROM lx_totals;

-- Whether two words are compared in these classes, which are parts of speech as bits: in those that they share, or
-- if there is none, in all.
CREATE MACRO lx_comparable(lx_one, lx_ones, lx_other, lx_others) AS lx_one = lx_other OR lx_ones & lx_others = 0;

-- What two blends give their words. Two different parts of speech count for less.
CREATE MACRO lx_between_blends(lx_one, lx_other, lx_prominence, lx_value) AS
    lx_prominence * CASE WHEN lx_one = lx_other THEN 1 ELSE 0.75 END * lx_value;

-- A mean, rounded so that the order of adding cannot break a tie.
CREATE MACRO lx_rounded_mean(lx_measure, lx_value) AS
    CASE WHEN lx_is_relatedness(lx_measure) THEN round(lx_value, 9) ELSE round(lx_value, 13) END;

-- One row (lx_pair, lx_score) per pair, from the rows of its compared vectors: the best of them, or their weighted
-- mean in the best part of speech.
CREATE MACRO lx_over_senses(lx_compared, lx_kind, lx_measure, lx_senses) AS TABLE
WITH lx_best AS (
    SELECT
        lx_pair,
        max(lx_less_opposition(lx_closeness, lx_polarities)) AS lx_of_senses,
        -- Between blends, opposition in any part of speech counts against all.
        max(lx_between_blends(lx_class, lx_other_class, lx_weight, lx_closeness)) AS lx_of_blends,
        min(lx_polarities) AS lx_poles
    FROM query_table(lx_compared) AS lx_each
    WHERE lx_kind <> 'synset' AND lx_senses IS DISTINCT FROM 'weighted'
    GROUP BY lx_pair
),

lx_means AS (
    SELECT
        lx_pair,
        sum(lx_weight * lx_less_opposition(lx_closeness, lx_polarities))
        -- Pairs with no score are left out. Under a relatedness measure all have one, so their weights sum to 1.
        / CASE
            WHEN bool_or(lx_is_relatedness(lx_measure) AND lx_weight > 0) THEN 1
            ELSE sum(CASE WHEN lx_closeness IS NOT NULL THEN lx_weight END)
        END AS lx_mean
    FROM query_table(lx_compared) AS lx_each
    WHERE lx_kind <> 'synset' AND lx_senses = 'weighted'
    GROUP BY lx_pair, lx_class, lx_other_class
),

lx_combined AS (
    SELECT lx_pair, lx_less_opposition(lx_closeness, lx_polarities) AS lx_overall
    FROM query_table(lx_compared) AS lx_each
    WHERE lx_kind = 'synset'
    UNION ALL
    SELECT lx_pair, CASE
        WHEN lx_blends(lx_measure, lx_senses) THEN lx_less_opposition(lx_of_blends, lx_poles)
        ELSE lx_of_senses
    END
    FROM lx_best
    UNION ALL
    SELECT lx_pair, lx_rounded_mean(lx_measure, lx_mean)
    FROM (SELECT lx_pair, max(lx_mean) AS lx_mean FROM lx_means GROUP BY lx_pair) AS lx_best_mean
)

SELECT lx_pair, lx_score(lx_measure, lx_overall) AS lx_score FROM lx_combined;
