-- One row (position, score) per row (position, a, b) of a table of synset names, under a taxonomy measure.
CREATE MACRO lx_synset_scores(lx_names, lx_measure, lx_model_id, lx_lexicon_id, lx_other_id) AS TABLE
WITH lx_term_pairs AS (
    SELECT
        lx_pair.position,
        NULL AS pos,
        NULL AS weight,
        coalesce(lx_x.node_id, lx_other_x.term_id) AS x,
        coalesce(lx_y.node_id, lx_other_y.term_id) AS y
    FROM lx_overestimated(lx_names) AS lx_pair
    -- Most names come as they are stored, and keys are dear, so only the others are made into keys.
    LEFT JOIN (FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_lexicon_id) AS lx_x ON lx_pair.a::VARCHAR = lx_x.name
    LEFT JOIN (FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_other_id) AS lx_y ON lx_pair.b::VARCHAR = lx_y.name
    LEFT JOIN lx_terms_of_synsets(lx_lexicon_id) AS lx_other_x
        ON CASE WHEN lx_x.node_id IS NULL THEN lx_word_key(lx_pair.a) END = lx_other_x.name
    LEFT JOIN lx_terms_of_synsets(lx_other_id) AS lx_other_y
        ON CASE WHEN lx_y.node_id IS NULL THEN lx_word_key(lx_pair.b) END = lx_other_y.name
)

SELECT lx_scored.position, lx_score(lx_measure, lx_scored.closeness) AS score
FROM lx_node_closeness('lx_term_pairs', lx_measure, lx_model_id) AS lx_scored;

-- One row (position, x, y) per row (position, a, b) of a table of words and part of speech that the two share.
CREATE MACRO lx_word_term_pairs(lx_words, lx_pos, lx_lexicon_id, lx_counts_id, lx_other_id, lx_other_counts_id) AS TABLE
SELECT lx_pair.position, lx_x.term_id AS x, lx_y.term_id AS y
FROM query_table(lx_words) AS lx_pair
LEFT JOIN lx_terms_of_words(lx_lexicon_id, lx_counts_id, lx_pos) AS lx_x ON lx_word_key(lx_pair.a) = lx_x.form
LEFT JOIN lx_terms_of_words(lx_other_id, lx_other_counts_id, lx_pos) AS lx_y
    ON lx_word_key(lx_pair.b) = lx_y.form AND lx_x.pos = lx_y.pos;

-- One row (position, score) per row (position, a, b) of a table of words, under a taxonomy measure.
CREATE MACRO lx_word_scores(
    lx_given, lx_measure, lx_senses, lx_pos, lx_model_id, lx_lexicon_id, lx_counts_id, lx_other_id, lx_other_counts_id
) AS TABLE
WITH lx_term_pairs AS MATERIALIZED (
    FROM lx_word_term_pairs(lx_given, lx_pos, lx_lexicon_id, lx_counts_id, lx_other_id, lx_other_counts_id)
),

lx_many AS (FROM lx_overestimated('lx_term_pairs')),

lx_met AS (FROM lx_pair_meetings('lx_many', lx_model_id))

FROM lx_term_scores('lx_term_pairs', 'lx_met', lx_measure, lx_senses, lx_model_id);

-- True if the options of a call are known and go together, else an error. The model's name is checked here, since
-- that depends on the measure: if the ids did, a column of measures would have every table joined once for each.
CREATE MACRO lx_valid_call(lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_other_lexicon, lx_counts) AS
    lx_known_options(lx_measure, lx_senses, lx_pos, lx_counts)
    AND lx_share_taxonomy(lx_lexicon, lx_other_lexicon)
    AND lx_ic_model_id(lx_ic_name, lx_lexicon, lx_lenient := NOT lx_uses_ic(lx_measure)) IS NOT NULL;

-- How alike two synsets are, given their names; NULL if either is unknown or the measure is undefined for
-- them. `measures` lists the measures. `ic` names an IC model, and `other_lexicon` is b's, if not a's.
-- SELECT synset_similarity('dog.n.01', 'cat.n.01', measure := 'wup');
CREATE MACRO synset_similarity(a, b, measure := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL) AS
CASE WHEN lx_valid_call(measure, NULL, NULL, ic, lexicon, other_lexicon, NULL) THEN (
    WITH lx_one AS (SELECT 0 AS position, a AS a, b AS b),

    lx_ids AS (FROM lx_settings_of(lx_ic_model_id(ic, lexicon, lx_lenient := true), lexicon, other_lexicon, NULL))

    SELECT lx_scored.score
    FROM lx_synset_scores(
        'lx_one', measure, (SELECT lx_ids.model_id FROM lx_ids),
        (SELECT lx_ids.lexicon_id FROM lx_ids), (SELECT lx_ids.other_lexicon_id FROM lx_ids)
    ) AS lx_scored
    WHERE NOT lx_is_relatedness(measure)
    UNION ALL
    SELECT lx_scored.score
    FROM lx_synset_relatedness(
        'lx_one', coalesce(measure, 'default'), lexicon, coalesce(other_lexicon, lexicon)
    ) AS lx_scored
    WHERE lx_is_relatedness(measure)
) END;

-- How alike two words are; NULL if either is unknown or the measure is undefined for them. `measures` lists
-- the measures. `senses` is 'max' for the best pair of senses, or 'weighted' for the mean over all pairs,
-- weighted by tag counts or by the named `counts`. With no `pos`, the best part of speech is taken.
-- `ic` names an IC model, and `other_lexicon` is b's, if not a's.
-- SELECT word_similarity('car', 'bus', measure := 'lin', senses := 'weighted', pos := 'n');
CREATE MACRO word_similarity(
    a, b, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL,
    counts := NULL
) AS
CASE WHEN lx_valid_call(measure, senses, pos, ic, lexicon, other_lexicon, counts) THEN (
    WITH lx_one AS (SELECT 0 AS position, a AS a, b AS b),

    lx_ids AS (FROM lx_settings_of(lx_ic_model_id(ic, lexicon, lx_lenient := true), lexicon, other_lexicon, counts))

    SELECT lx_scored.score
    FROM lx_word_scores(
        'lx_one', measure, senses, pos, (SELECT lx_ids.model_id FROM lx_ids),
        (SELECT lx_ids.lexicon_id FROM lx_ids), (SELECT lx_ids.counts_id FROM lx_ids),
        (SELECT lx_ids.other_lexicon_id FROM lx_ids), (SELECT lx_ids.other_counts_id FROM lx_ids)
    ) AS lx_scored
    WHERE NOT lx_is_relatedness(measure)
    UNION ALL
    SELECT lx_scored.score
    FROM lx_word_relatedness(
        'lx_one', coalesce(measure, 'default'), senses, lx_plain_pos(pos), lexicon, coalesce(other_lexicon, lexicon)
    ) AS lx_scored
    WHERE lx_is_relatedness(measure)
) END;
