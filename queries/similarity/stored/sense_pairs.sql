-- The definition of word similarity, which holds for every measure.

-- One row (position, pos, weight, x, y, closeness) per defined pair of senses of each row (position, x, y)
-- of a table of term pairs. The first term stands for the part of speech.
CREATE MACRO lx_sense_pairs(lx_term_input, lx_measure, lx_model_id) AS TABLE
WITH lx_paired AS (
    SELECT
        lx_pair.position,
        lx_pair.x AS pos,
        lx_x.probability * lx_y.probability AS weight,
        lx_x.node_id AS x,
        lx_y.node_id AS y
    FROM query_table(lx_term_input) AS lx_pair
    LEFT JOIN lx_terms AS lx_x ON lx_pair.x = lx_x.term_id
    LEFT JOIN lx_terms AS lx_y ON lx_pair.y = lx_y.term_id
)

FROM lx_node_closeness('lx_paired', lx_measure, lx_model_id);

-- One row (position, score) per position of such a table, for its best part of speech: the best pair of senses,
-- or the weighted mean of those that are defined.
CREATE MACRO lx_over_sense_pairs(lx_terms_compared, lx_measure, lx_senses, lx_model_id) AS TABLE
WITH lx_by_pos AS (
    SELECT
        lx_pair.position,
        CASE
            WHEN lx_senses = 'weighted' THEN sum(lx_pair.closeness * lx_pair.weight) / sum(lx_pair.weight)
            ELSE max(lx_pair.closeness)
        END AS closeness
    FROM lx_sense_pairs(lx_terms_compared, lx_measure, lx_model_id) AS lx_pair
    GROUP BY lx_pair.position, lx_pair.pos
)

SELECT lx_by_pos.position, lx_word_score(lx_measure, lx_senses, max(lx_by_pos.closeness)) AS score
FROM lx_by_pos
GROUP BY lx_by_pos.position;

-- The score of two words from their closeness. A mean is rounded so that the order of adding cannot break a tie.
CREATE MACRO lx_word_score(lx_measure, lx_senses, lx_value) AS
    lx_score(lx_measure, CASE WHEN lx_senses = 'weighted' THEN round(lx_value, 13) ELSE lx_value END);
