-- One row per pair of known words of the table (position, a, b): position, score.
CREATE MACRO lx_word_relatedness(lx_input, lx_measure, lx_senses, lx_pos, lx_lexicon, lx_other_lexicon) AS TABLE
WITH lx_compared AS (FROM lx_compared_readings(lx_input, lx_pos, lx_lexicon, lx_other_lexicon))
FROM lx_portrait_scores('lx_compared') WHERE lx_blended(lx_measure, lx_senses)
UNION ALL
FROM lx_sense_by_sense('lx_compared', lx_measure, lx_senses) WHERE NOT lx_blended(lx_measure, lx_senses);

-- One row per position of lx_compared_readings, scored over its sense pairs: position, score.
CREATE MACRO lx_sense_by_sense(lx_comparisons, lx_measure, lx_senses) AS TABLE
WITH lx_sense_pairs AS (FROM lx_compared_senses(lx_comparisons))
SELECT lx_by_pos.position, max(lx_by_pos.score) AS score
FROM (
    SELECT
        lx_sense_pairs.position,
        lx_over_senses(lx_senses, coalesce(lx_scored.score, 0), lx_sense_pairs.chance) AS score
    FROM lx_sense_pairs
    LEFT JOIN lx_paired_synset_scores('lx_sense_pairs', lx_measure) AS lx_scored USING (one_id, other_id)
    GROUP BY lx_sense_pairs.position, lx_sense_pairs.pos, lx_sense_pairs.other_pos
) AS lx_by_pos
GROUP BY lx_by_pos.position;

-- One row per name that finds a synset of a lexicon: name, synset_id, and portrait_id, the synset that
-- describes it.
CREATE MACRO lx_named_portraits(lx_lexicon) AS TABLE
SELECT lx_alias.name, lx_alias.synset_id, coalesce(lx_named.node_id, lx_named.synset_id) AS portrait_id
FROM lx_synset_names AS lx_alias
JOIN lx_synsets AS lx_named ON lx_named.synset_id = lx_alias.synset_id
WHERE lx_alias.lexicon_id = lx_lexicon_id(lx_lexicon);

-- One row per pair of known synsets of the table (position, a, b): position, score.
CREATE MACRO lx_synset_relatedness(lx_input, lx_measure, lx_lexicon, lx_other_lexicon) AS TABLE
WITH lx_compared AS (
    SELECT lx_given.position, lx_a.portrait_id AS one_id, lx_b.portrait_id AS other_id, 1 AS prominence
    FROM query_table(lx_input) AS lx_given
    JOIN lx_named_portraits(lx_lexicon) AS lx_a ON lx_a.name = lx_word_key(lx_given.a)
    JOIN lx_named_portraits(lx_other_lexicon) AS lx_b ON lx_b.name = lx_word_key(lx_given.b)
)
FROM lx_portrait_scores('lx_compared') WHERE lx_measure = 'default'
UNION ALL
SELECT lx_compared.position, coalesce(lx_scored.score, 0)
FROM lx_compared
LEFT JOIN lx_paired_synset_scores('lx_compared', lx_measure) AS lx_scored USING (one_id, other_id)
WHERE lx_measure <> 'default';
