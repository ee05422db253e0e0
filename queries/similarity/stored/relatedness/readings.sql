-- One row per form and part of speech of a lexicon, from lx_word_portraits. If lx_pos is given there is
-- only that part of speech, and it is not discounted.
CREATE MACRO lx_readings_in(lx_lexicon, lx_pos) AS TABLE
SELECT
    lx_reading.* EXCLUDE (prominence, is_lemma, is_any_lemma),
    CASE WHEN lx_pos IS NULL THEN lx_reading.prominence::DOUBLE ELSE 1 END AS prominence,
    CASE WHEN lx_pos IS NULL THEN lx_reading.is_any_lemma ELSE lx_reading.is_lemma END AS is_lemma
-- A column named pos would capture a caller's column of that name in the argument.
FROM (SELECT * RENAME (pos AS letter) FROM lx_word_portraits) AS lx_reading
WHERE lx_reading.lexicon_id = lx_lexicon_id(lx_lexicon) AND (lx_pos IS NULL OR lx_reading.letter = lx_pos);

-- Whether two words are compared in these parts of speech: in those they share, or in all if they share none.
CREATE MACRO lx_comparable(lx_pos, lx_parts, lx_other_pos, lx_other_parts) AS
    lx_pos = lx_other_pos OR lx_parts & lx_other_parts = 0;

-- What the default keeps of two readings' likeness: less for a rare part of speech, or for two different ones.
CREATE MACRO lx_joint_prominence(lx_pos, lx_prominence, lx_other_pos, lx_other_prominence) AS
    lx_prominence * lx_other_prominence * CASE WHEN lx_pos = lx_other_pos THEN 1 ELSE 0.75 END;

-- Whether words are compared by their blended portraits, rather than sense by sense.
CREATE MACRO lx_blended(lx_measure, lx_senses) AS lx_measure = 'default' AND lx_senses IS NULL;

-- An aggregate: two words' score in one part of speech, over their sense pairs.
CREATE MACRO lx_over_senses(lx_senses, lx_value, lx_chance) AS
    CASE lx_senses WHEN 'weighted' THEN round(sum(lx_chance * lx_value), 9) ELSE max(lx_value) END;

-- One row per row of a table (position, a, b) and two readings of its words that are compared.
CREATE MACRO lx_compared_readings(lx_input, lx_pos, lx_lexicon, lx_other_lexicon) AS TABLE
SELECT
    lx_given.position,
    lx_a.portrait_id AS one_id,
    lx_b.portrait_id AS other_id,
    lx_joint_prominence(lx_a.letter, lx_a.prominence, lx_b.letter, lx_b.prominence) AS prominence,
    lx_a.lexicon_id,
    lx_a.form,
    lx_a.letter AS pos,
    lx_b.lexicon_id AS other_lexicon_id,
    lx_b.form AS other_form,
    lx_b.letter AS other_pos
FROM query_table(lx_input) AS lx_given
JOIN lx_readings_in(lx_lexicon, lx_pos) AS lx_a ON lx_a.form = lx_word_key(lx_given.a)
JOIN lx_readings_in(lx_other_lexicon, lx_pos) AS lx_b ON lx_b.form = lx_word_key(lx_given.b)
WHERE lx_comparable(lx_a.letter, lx_a.parts, lx_b.letter, lx_b.parts);

-- One row per pair of senses of each row of lx_compared_readings. one_id and other_id are the synsets that
-- describe the senses, and chance is the product of their probabilities.
CREATE MACRO lx_compared_senses(lx_comparisons) AS TABLE
SELECT
    lx_two.position,
    lx_two.pos,
    lx_two.other_pos,
    lx_two.prominence,
    lx_x.synset_id,
    lx_y.synset_id AS other_synset_id,
    coalesce(lx_x.node_id, lx_x.synset_id) AS one_id,
    coalesce(lx_y.node_id, lx_y.synset_id) AS other_id,
    lx_x.probability * lx_y.probability AS chance
FROM query_table(lx_comparisons) AS lx_two
JOIN lx_word_senses AS lx_x USING (lexicon_id, form, pos)
JOIN lx_word_senses AS lx_y
    ON lx_y.lexicon_id = lx_two.other_lexicon_id AND lx_y.form = lx_two.other_form AND lx_y.pos = lx_two.other_pos;
