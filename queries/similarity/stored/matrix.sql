-- Every word of one list against every word of another. A join on the entries of their vectors finds what each two
-- share, and costs less than trying each pair.

-- One row per row of lx_vectors and entry. Feature vectors gain one entry that all of them share, so that any two
-- have a score.
CREATE MACRO lx_entries_of(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
SELECT
    lx_text, lx_id, lx_class, lx_classes, lx_weight, lx_model_id, lx_height, lx_top_ic, lx_own_ic, lx_square,
    unnest(coalesce(lx_ancestors, list_append(lx_features, 2147483647))) AS lx_entry,
    unnest(lx_depths) AS lx_depth,
    unnest(lx_ics) AS lx_its_ic,
    unnest(lx_distances) AS lx_distance,
    unnest(lx_least_ics) AS lx_least_ic,
    unnest(lx_masses) AS lx_mass,
    unnest(lx_gains) AS lx_gain,
    unnest(lx_values) AS lx_value,
    unnest(lx_proximities) AS lx_proximity,
    unnest(lx_polarities) AS lx_polarity,
    unnest(lx_walks) AS lx_ways
FROM lx_vectors(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options) AS lx_each;

-- One row (lx_a, lx_b, lx_score) per word of one list and word of another that have a score. If the second list is
-- NULL it stands for all the lemmas, or synsets, of the lexicon, and scores of 0 may be left out.
CREATE MACRO lx_matrix(lx_down, lx_across, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_shared AS (
    SELECT *, { 'a': lx_text, 'b': lx_other_text } AS lx_pair
    FROM (
        SELECT *, lx_lexicon_id(lx_options['lexicon']) AS lx_within
        FROM lx_entries_of(lx_down, NULL, lx_kind, lx_measure, lx_senses, lx_options) AS lx_each
    ) AS lx_x
    -- As a lateral join, this side is worked out once for each set of options, and not for each of a caller's rows.
    INNER JOIN LATERAL (
        SELECT COLUMNS('lx_(.*)') AS "lx_other_\1"
        FROM lx_entries_of(
            NULL,
            coalesce(lx_across::VARCHAR[], (
                SELECT list(DISTINCT lx_member.lx_name)
                FROM (VALUES (lx_within, lx_wanted_pos(lx_options['pos']), lx_across IS NULL))
                    AS lx_args (lx_lexicon_id, lx_letter, lx_wants_all)
                INNER JOIN lx_members(lx_kind) AS lx_member USING (lx_lexicon_id)
                WHERE lx_wants_all AND lx_member.lx_part = coalesce(lx_letter, lx_member.lx_part)
            )),
            lx_kind, lx_measure, lx_senses, lx_options
        )
    ) AS lx_y ON lx_entry = lx_other_entry
    -- Against the whole lexicon, pairs of feature vectors that share nothing are too many to list.
    WHERE NOT lx_is_relatedness(lx_measure) OR (
        lx_comparable(lx_class, lx_classes, lx_other_class, lx_other_classes)
        AND (lx_across IS NOT NULL OR lx_entry <> 2147483647)
    )
),

lx_vector_pairs AS (FROM lx_over_entries('lx_shared', lx_measure, lx_senses))

SELECT lx_scored.lx_pair.a AS lx_a, lx_scored.lx_pair.b AS lx_b, lx_scored.lx_score
FROM lx_over_senses('lx_vector_pairs', lx_kind, lx_measure, lx_senses) AS lx_scored
WHERE lx_scored.lx_score IS NOT NULL;

-- What a search chooses among: one row per sense of each lemma, or per synset.
CREATE MACRO lx_members(lx_kind) AS TABLE
SELECT
    lx_sense.form AS lx_name,
    lx_sense.lexicon_id AS lx_lexicon_id,
    lx_sense.pos AS lx_part,
    lx_sense.node_id AS lx_node_id
FROM lx_word_senses AS lx_sense
WHERE lx_kind = 'word' AND lx_sense.is_lemma
UNION ALL
SELECT lx_synset.name, lx_synset.lexicon_id, lx_synset.pos, lx_synset.node_id
FROM lx_synsets AS lx_synset
WHERE lx_kind = 'synset';
