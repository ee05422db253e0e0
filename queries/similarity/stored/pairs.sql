-- The similarity of pairs of words or synsets: find the vectors of each, compare them, and combine the results.

-- The score of one pair. As each side is a lateral join, it is worked out once for each distinct word of the caller's.
CREATE MACRO lx_pair_score(lx_one, lx_other, lx_kind, lx_measure, lx_senses, lx_options) AS (
    WITH lx_of_vectors AS (
        FROM
            lx_one_pair(lx_one, lx_other, NOT lx_sense_by_sense(lx_kind, lx_measure, lx_senses)) AS lx_given,
            lx_vectors([lx_a], NULL, lx_kind, lx_measure, lx_senses, lx_options) AS lx_x,
            (
                SELECT COLUMNS('lx_(.*)') AS "lx_other_\1"
                FROM lx_vectors(NULL, [lx_b], lx_kind, lx_measure, lx_senses, lx_options)
            ) AS lx_y
    ),

    lx_of_senses AS (
        FROM
            lx_one_pair(lx_one, lx_other, lx_sense_by_sense(lx_kind, lx_measure, lx_senses)) AS lx_given,
            lx_signed_senses([lx_a], NULL, lx_kind, lx_measure, lx_senses, lx_options) AS lx_x,
            (
                SELECT COLUMNS('lx_(.*)') AS "lx_other_\1"
                FROM lx_signed_senses(NULL, [lx_b], lx_kind, lx_measure, lx_senses, lx_options)
            ) AS lx_y
    )

    SELECT lx_scored.lx_score
    FROM lx_score_joined('lx_of_vectors', 'lx_of_senses', lx_kind, lx_measure, lx_senses) AS lx_scored
);

-- A caller's two words as a row, if lx_needed. Naming them in WHERE too makes an unnest or a window function among
-- them an error, where it would otherwise be evaluated in here and give wrong rows.
CREATE MACRO lx_one_pair(lx_one, lx_other, lx_needed) AS TABLE
SELECT 0 AS lx_pair, lx_one::VARCHAR AS lx_a, lx_other::VARCHAR AS lx_b
WHERE lx_needed AND [lx_one::VARCHAR, lx_other::VARCHAR] IS NOT NULL;

-- The rows (pair, a, b, score) of a table of pairs. Each distinct word is looked up once.
CREATE MACRO lx_pair_scores(lx_table, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_numbered AS MATERIALIZED (
    SELECT row_number() OVER () AS lx_pair, lx_row.a::VARCHAR AS lx_a, lx_row.b::VARCHAR AS lx_b
    FROM query_table(lx_table) AS lx_row
),

lx_as AS (SELECT list(lx_a) AS lx_list FROM (SELECT DISTINCT lx_a FROM lx_numbered) AS lx_each),

lx_bs AS (SELECT list(lx_b) AS lx_list FROM (SELECT DISTINCT lx_b FROM lx_numbered) AS lx_each),

lx_their_vectors AS (
    FROM lx_vectors((FROM lx_as), (FROM lx_bs), lx_kind, lx_measure, lx_senses, lx_options) AS lx_each
    WHERE NOT lx_sense_by_sense(lx_kind, lx_measure, lx_senses)
),

lx_their_senses AS (
    FROM lx_signed_senses((FROM lx_as), (FROM lx_bs), lx_kind, lx_measure, lx_senses, lx_options) AS lx_each
    WHERE lx_sense_by_sense(lx_kind, lx_measure, lx_senses)
),

lx_of_vectors AS (FROM lx_join_sides('lx_numbered', 'lx_their_vectors')),

lx_of_senses AS (FROM lx_join_sides('lx_numbered', 'lx_their_senses'))

SELECT lx_pair AS pair, lx_a AS a, lx_b AS b, lx_scored.lx_score AS score
FROM lx_numbered
LEFT JOIN lx_score_joined('lx_of_vectors', 'lx_of_senses', lx_kind, lx_measure, lx_senses) AS lx_scored USING (lx_pair)
ORDER BY lx_pair;

-- One row per row (lx_pair, lx_a, lx_b) of a table and two rows of another that belong to its two words.
CREATE MACRO lx_join_sides(lx_word_pairs, lx_sides) AS TABLE
FROM query_table(lx_word_pairs) AS lx_given
INNER JOIN query_table(lx_sides) AS lx_x ON lx_a = lx_text AND lx_is_first
INNER JOIN (SELECT COLUMNS('lx_(.*)') AS "lx_other_\1" FROM query_table(lx_sides) AS lx_each) AS lx_y
    ON lx_b = lx_other_text AND lx_other_is_second;

-- One row (lx_pair, lx_score) per pair, from a table with a row for each two of its vectors, or else from one with a
-- row for each two of its senses, to be tried at the landmarks first.
CREATE MACRO lx_score_joined(lx_joined_vectors, lx_joined_senses, lx_kind, lx_measure, lx_senses) AS TABLE
WITH lx_at_top AS (FROM lx_at_landmarks(lx_joined_senses, lx_kind, lx_measure, lx_senses)),

lx_to_search AS (
    FROM query_table(lx_joined_vectors) AS lx_each WHERE NOT lx_sense_by_sense(lx_kind, lx_measure, lx_senses)
    UNION ALL BY NAME
    FROM lx_below_landmarks('lx_at_top') AS lx_each WHERE lx_sense_by_sense(lx_kind, lx_measure, lx_senses)
),

lx_shared AS (FROM lx_shared_entries('lx_to_search', lx_measure)),

lx_vector_pairs AS (
    FROM lx_over_entries('lx_shared', lx_measure, lx_senses)
    UNION ALL BY NAME
    FROM lx_at_top WHERE lx_is_settled AND lx_sense_by_sense(lx_kind, lx_measure, lx_senses)
)

FROM lx_over_senses('lx_vector_pairs', lx_kind, lx_measure, lx_senses);

-- One row per row of a table of pairs of vectors and entry that the two share, with what each holds for it.
CREATE MACRO lx_shared_entries(lx_both, lx_measure) AS TABLE
WITH lx_in_both AS (
    SELECT *, unnest(CASE
        WHEN NOT lx_is_relatedness(lx_measure)
            THEN list_filter(lx_ancestors, lambda lx_e: list_contains(lx_other_ancestors, lx_e))
        -- The Bloom filter rules out most of the features that only one has. Those that it lets through find no
        -- place in the other, and count for nothing. The NULL gives a row, and so a score of 0, if none is shared.
        WHEN lx_comparable(lx_class, lx_classes, lx_other_class, lx_other_classes) THEN list_append(
            list_filter(lx_features, lambda lx_e: get_bit(lx_other_bloom, (lx_e & lx_other_mask)::INTEGER) = 1), NULL
        )
    END) AS lx_entry
    FROM query_table(lx_both) AS lx_each
),

lx_placed AS (
    SELECT
        *,
        CASE
            WHEN NOT lx_is_relatedness(lx_measure) THEN list_position(lx_ancestors, lx_entry::INTEGER)
            WHEN lx_j IS NOT NULL THEN list_position(lx_features, lx_entry)
        END AS lx_i
    FROM (
        SELECT *, CASE
            WHEN lx_is_relatedness(lx_measure) THEN list_position(lx_other_features, lx_entry)
            ELSE list_position(lx_other_ancestors, lx_entry::INTEGER)
        END AS lx_j
        FROM lx_in_both
    ) AS lx_sought
)

SELECT
    *,
    lx_depths[lx_i] AS lx_depth,
    lx_ics[lx_i] AS lx_its_ic,
    lx_distances[lx_i] AS lx_distance,
    lx_other_distances[lx_j] AS lx_other_distance,
    lx_least_ics[lx_i] AS lx_least_ic,
    lx_other_least_ics[lx_j] AS lx_other_least_ic,
    lx_masses[lx_i] AS lx_mass,
    lx_other_masses[lx_j] AS lx_other_mass,
    lx_gains[lx_i] AS lx_gain,
    lx_other_gains[lx_j] AS lx_other_gain,
    lx_values[lx_i] AS lx_value,
    lx_other_values[lx_j] AS lx_other_value,
    lx_proximities[lx_i] AS lx_proximity,
    lx_other_proximities[lx_j] AS lx_other_proximity,
    lx_polarities[lx_i] AS lx_polarity,
    lx_other_polarities[lx_j] AS lx_other_polarity,
    lx_walks[lx_i] AS lx_ways,
    lx_other_walks[lx_j] AS lx_other_ways
FROM lx_placed;
