-- Two tables of readings, as lx_readings_in gives them, are crossed by a join on their features. That finds
-- only the words that have something in common; the rest score 0.

-- One row per two comparable readings that share a feature: form_id, other_form_id, score. The default
-- measure of two words is the best of their rows. lx_postings is a table (feature_id, portrait_id, trait)
-- that covers the other readings.
CREATE MACRO lx_crossed_blends(lx_ones, lx_others, lx_postings) AS TABLE
WITH lx_sought AS (
    SELECT lx_own.portrait_id, unnest(lx_own.features) AS feature_id, unnest(lx_own.traits) AS trait
    FROM lx_portraits AS lx_own
    WHERE lx_own.portrait_id IN (SELECT lx_a.portrait_id FROM query_table(lx_ones) AS lx_a)
),
lx_met AS (
    SELECT
        lx_sought.portrait_id AS one_id,
        lx_found.portrait_id AS other_id,
        max(lx_reach_product(lx_sought.trait, lx_found.trait)) AS reaches,
        sum(lx_weight_product(lx_sought.trait, lx_found.trait))::INTEGER AS weights
    FROM lx_sought
    JOIN query_table(lx_postings) AS lx_found ON lx_found.feature_id = lx_sought.feature_id
    GROUP BY ALL
),
-- Opposition holds across parts of speech. Finding it apart spares grouping all the rows again by word.
lx_opposed AS (
    SELECT
        lx_a.form_id, lx_b.form_id AS other_form_id, min(lx_pole_product(lx_sought.trait, lx_found.trait)) AS poles
    FROM lx_sought
    JOIN query_table(lx_postings) AS lx_found ON lx_found.feature_id = lx_sought.feature_id
    JOIN query_table(lx_ones) AS lx_a ON lx_a.portrait_id = lx_sought.portrait_id
    JOIN query_table(lx_others) AS lx_b ON lx_b.portrait_id = lx_found.portrait_id
    WHERE lx_trait_pole(lx_sought.trait) <> 0
        AND lx_pole_product(lx_sought.trait, lx_found.trait) < 0
        AND lx_comparable(lx_a.letter, lx_a.parts, lx_b.letter, lx_b.parts)
    GROUP BY ALL
)
SELECT
    lx_a.form_id,
    lx_b.form_id AS other_form_id,
    lx_default_score(
        lx_joint_prominence(lx_a.letter, lx_a.prominence, lx_b.letter, lx_b.prominence)
        * lx_likeness(lx_met.reaches, lx_met.weights, lx_a.square * lx_b.square),
        lx_opposed.poles
    ) AS score
FROM lx_met
JOIN query_table(lx_ones) AS lx_a ON lx_a.portrait_id = lx_met.one_id
JOIN query_table(lx_others) AS lx_b ON lx_b.portrait_id = lx_met.other_id
LEFT JOIN lx_opposed ON lx_opposed.form_id = lx_a.form_id AND lx_opposed.other_form_id = lx_b.form_id
WHERE lx_comparable(lx_a.letter, lx_a.parts, lx_b.letter, lx_b.parts);

-- One row per sense of each reading of a table: form_id, letter, parts, probability, and the synset_id that
-- describes the sense.
CREATE MACRO lx_senses_read(lx_read) AS TABLE
SELECT
    lx_reading.form_id,
    lx_reading.letter,
    lx_reading.parts,
    lx_sense.probability,
    coalesce(lx_sense.node_id, lx_sense.synset_id) AS synset_id
FROM query_table(lx_read) AS lx_reading
JOIN lx_word_senses AS lx_sense
    ON lx_sense.lexicon_id = lx_reading.lexicon_id AND lx_sense.form = lx_reading.form
    AND lx_sense.pos = lx_reading.letter;

-- The rows of lx_crossed_blends, but for any measure, scored sense by sense.
CREATE MACRO lx_crossed_senses(lx_ones, lx_others, lx_measure, lx_senses) AS TABLE
WITH lx_one_senses AS (FROM lx_senses_read(lx_ones)),
lx_other_senses AS (FROM lx_senses_read(lx_others)),
lx_one_synsets AS (SELECT DISTINCT lx_one_senses.synset_id FROM lx_one_senses),
lx_other_synsets AS (SELECT DISTINCT lx_other_senses.synset_id FROM lx_other_senses)
SELECT
    lx_a.form_id,
    lx_b.form_id AS other_form_id,
    lx_over_senses(lx_senses, lx_scored.score, lx_a.probability * lx_b.probability) AS score
FROM lx_crossed_synset_scores('lx_one_synsets', 'lx_other_synsets', lx_measure) AS lx_scored
JOIN lx_one_senses AS lx_a ON lx_a.synset_id = lx_scored.one_id
JOIN lx_other_senses AS lx_b ON lx_b.synset_id = lx_scored.other_id
WHERE lx_comparable(lx_a.letter, lx_a.parts, lx_b.letter, lx_b.parts)
GROUP BY lx_a.form_id, lx_a.letter, lx_b.form_id, lx_b.letter;

-- The readings of the words of a table (word), each once, with the words that were typed for it.
CREATE MACRO lx_readings_of(lx_typed, lx_lexicon, lx_pos) AS TABLE
SELECT lx_reading.*, list(lx_given.word) AS words
FROM query_table(lx_typed) AS lx_given
JOIN lx_readings_in(lx_lexicon, lx_pos) AS lx_reading ON lx_reading.form = lx_word_key(lx_given.word)
GROUP BY ALL;

-- One row per known word of one table (word) and known word of another: word, other, score.
CREATE MACRO lx_word_relatedness_grid(
    lx_row_words, lx_column_words, lx_measure, lx_senses, lx_pos, lx_lexicon, lx_other_lexicon
) AS TABLE
WITH lx_down AS (FROM lx_readings_of(lx_row_words, lx_lexicon, lx_pos)),
lx_along AS (FROM lx_readings_of(lx_column_words, lx_other_lexicon, lx_pos)),
lx_along_features AS (
    SELECT lx_own.portrait_id, unnest(lx_own.features) AS feature_id, unnest(lx_own.traits) AS trait
    FROM lx_portraits AS lx_own
    WHERE lx_own.portrait_id IN (SELECT lx_along.portrait_id FROM lx_along)
),
lx_cells AS (
    SELECT lx_any.form_id, lx_any.other_form_id, max(lx_any.score) AS score
    FROM (
        FROM lx_crossed_blends('lx_down', 'lx_along', 'lx_along_features') WHERE lx_blended(lx_measure, lx_senses)
        UNION ALL
        FROM lx_crossed_senses('lx_down', 'lx_along', lx_measure, lx_senses)
        WHERE NOT lx_blended(lx_measure, lx_senses)
    ) AS lx_any
    GROUP BY ALL
)
SELECT lx_a.word, lx_b.word AS other, coalesce(lx_cells.score, 0) AS score
FROM (SELECT DISTINCT lx_down.form_id, unnest(lx_down.words) AS word FROM lx_down) AS lx_a
CROSS JOIN (SELECT DISTINCT lx_along.form_id, unnest(lx_along.words) AS word FROM lx_along) AS lx_b
LEFT JOIN lx_cells ON lx_cells.form_id = lx_a.form_id AND lx_cells.other_form_id = lx_b.form_id;
