-- The rows of explain_similarity.
CREATE MACRO lx_explanation(lx_one, lx_other, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_two AS (FROM lx_one_pair(lx_one, lx_other, true)),

lx_single AS (FROM lx_vectors([lx_one], [lx_other], 'either', lx_measure, lx_senses, lx_options)),

lx_blend AS (
    FROM lx_vectors([lx_one], [lx_other], 'word', lx_measure, lx_senses, lx_options) AS lx_each
    WHERE lx_blends(lx_measure, lx_senses)
),

lx_both_single AS (FROM lx_join_sides('lx_two', 'lx_single')),

lx_both_blends AS (FROM lx_join_sides('lx_two', 'lx_blend')),

lx_of_senses AS MATERIALIZED (FROM lx_shared_entries('lx_both_single', lx_measure)),

lx_of_blends AS MATERIALIZED (FROM lx_shared_entries('lx_both_blends', 'default')),

lx_blend_pairs AS (FROM lx_over_entries('lx_of_blends', 'default', NULL)),

lx_whole AS (
    FROM lx_over_senses('lx_blend_pairs', 'word', 'default', NULL) AS lx_scored,
        lx_reasons('lx_of_blends', 'default', lx_as_one := true) AS lx_why
),

lx_sense_pairs AS MATERIALIZED (
    SELECT lx_scored.*, lx_less_opposition(lx_closeness, lx_polarities) AS lx_value, lx_named_id, lx_reason
    FROM lx_over_entries('lx_of_senses', lx_measure, lx_senses) AS lx_scored
    LEFT JOIN lx_reasons('lx_of_senses', lx_measure) AS lx_why USING (lx_id, lx_other_id)
    WHERE lx_closeness IS NOT NULL
),

-- The senses that stand for two blends share the synset that the reason names. Where no pair scores well, as with
-- antonyms, the commonest senses say more than the best.
lx_likest AS (
    SELECT lx_two.lx_id, lx_two.lx_other_id, lx_whole.lx_score AS lx_value, lx_whole.lx_named_id, lx_whole.lx_reason
    FROM lx_whole
    CROSS JOIN lx_sense_pairs AS lx_two
    INNER JOIN lx_blend_pairs AS lx_parts USING (lx_class, lx_other_class)
    LEFT JOIN lx_of_senses AS lx_naming
        ON lx_two.lx_id = lx_naming.lx_id AND lx_two.lx_other_id = lx_naming.lx_other_id
        AND lx_whole.lx_named_id = lx_naming.lx_entry AND lx_naming.lx_proximity > 0 AND lx_naming.lx_other_proximity > 0
    ORDER BY
        lx_naming.lx_entry IS NULL,
        (lx_two.lx_value + 0.1) * sqrt(lx_two.lx_weight) * lx_parts.lx_weight DESC,
        lx_two.lx_id,
        lx_two.lx_other_id
    LIMIT 1
),

lx_shown AS MATERIALIZED (
    SELECT
        lx_id, lx_other_id, lx_value, lx_named_id,
        CASE WHEN NOT lx_is_relatedness(lx_measure) THEN lx_weight / sum(lx_weight) OVER (PARTITION BY lx_class) END AS lx_share,
        CASE WHEN lx_is_relatedness(lx_measure) THEN coalesce(lx_reason, 'nothing in common') END AS lx_reason,
        lx_score(lx_measure, lx_value) AS lx_score
    FROM lx_sense_pairs, (SELECT count(*) AS lx_blend_rows FROM lx_likest) AS lx_counted
    WHERE lx_blend_rows = 0
    UNION ALL BY NAME
    SELECT * REPLACE (coalesce(lx_reason, 'nothing in common') AS lx_reason), lx_value AS lx_score FROM lx_likest
),

lx_valued AS (
    SELECT lx_id, lx_other_id, lx_entry, lx_closeness_via(
        lx_measure, lx_distance + lx_other_distance, lx_depth, lx_its_ic, lx_own_ic, lx_other_own_ic, lx_height, lx_top_ic
    ) AS lx_via
    FROM lx_of_senses
    WHERE NOT lx_is_relatedness(lx_measure)
),

-- Of equal ancestors it is the nearest, then the deepest. If the reason names a synset, no other will do.
lx_subsumed AS MATERIALIZED (
    SELECT
        lx_shown.*,
        lx_x.name AS lx_name,
        lx_y.name AS lx_other_name,
        lx_x.pos AS lx_letter,
        lx_x.node_id AS lx_node_id,
        lx_y.node_id AS lx_other_node_id,
        first(
            lx_up.ancestor_id
            ORDER BY lx_via DESC NULLS LAST, lx_up.distance + lx_other_up.distance, lx_top.depth DESC, lx_up.ancestor_id
        ) FILTER (
            lx_other_up.ancestor_id IS NOT NULL AND lx_up.ancestor_id = coalesce(lx_named_id, lx_up.ancestor_id)
        ) AS lx_top_id
    FROM lx_shown
    INNER JOIN lx_synsets AS lx_x ON lx_shown.lx_id = lx_x.synset_id
    INNER JOIN lx_synsets AS lx_y ON lx_shown.lx_other_id = lx_y.synset_id
    LEFT JOIN lx_rooted_closure AS lx_up ON lx_x.node_id = lx_up.node_id
    LEFT JOIN lx_rooted_closure AS lx_other_up
        ON lx_y.node_id = lx_other_up.node_id AND lx_up.ancestor_id = lx_other_up.ancestor_id
    LEFT JOIN lx_rooted_nodes AS lx_top ON lx_other_up.ancestor_id = lx_top.node_id
    LEFT JOIN lx_valued
        ON lx_shown.lx_id = lx_valued.lx_id AND lx_shown.lx_other_id = lx_valued.lx_other_id
        AND lx_up.ancestor_id = lx_valued.lx_entry
    GROUP BY ALL
),

lx_climbs AS (
    SELECT DISTINCT unnest([lx_node_id, lx_other_node_id]) AS lx_start_id, lx_top_id
    FROM lx_subsumed
    WHERE lx_top_id IS NOT NULL
),

lx_paths AS (FROM lx_ways_up('lx_climbs'))

SELECT
    lx_name AS synset_a,
    lx_other_name AS synset_b,
    lx_letter AS pos,
    lx_score AS score,
    lx_share AS weight,
    lx_path.lx_names[-1] AS subsumer,
    lx_path.lx_names AS path_a,
    lx_other_path.lx_names AS path_b,
    coalesce(lx_reason, CASE WHEN lx_node_id = lx_other_node_id THEN 'same synset' ELSE 'common ancestor' END) AS reason
FROM lx_subsumed
LEFT JOIN lx_paths AS lx_path ON lx_node_id = lx_path.lx_start_id AND lx_subsumed.lx_top_id = lx_path.lx_top_id
LEFT JOIN lx_paths AS lx_other_path
    ON lx_other_node_id = lx_other_path.lx_start_id AND lx_subsumed.lx_top_id = lx_other_path.lx_top_id
ORDER BY lx_value DESC, lx_share DESC, lx_name, lx_other_name;

-- In words, what each pair of feature vectors has in common, or with lx_as_one all of them together, given their
-- shared entries. lx_named_id is the synset that the reason names, if any.
CREATE MACRO lx_reasons(lx_entries, lx_measure, lx_as_one := false) AS TABLE
WITH lx_weighed AS (
    SELECT
        CASE WHEN NOT lx_as_one THEN lx_id END AS lx_id,
        CASE WHEN NOT lx_as_one THEN lx_other_id END AS lx_other_id,
        lx_entry AS lx_feature,
        lx_value::BIGINT * lx_other_value AS lx_product,
        lx_proximity::INTEGER * lx_other_proximity AS lx_nearness,
        lx_polarity::INTEGER * lx_other_polarity AS lx_poles,
        lx_path_strength(lx_ways, lx_other_ways) AS lx_strength,
        list_min([
            list_min([
                (lx_s + lx_t) % 10 + (lx_s + lx_t) % 100 // 10
                FOR lx_t IN lx_other_ways IF lx_path_strength([lx_s], [lx_t]) = lx_path_strength(lx_ways, lx_other_ways)
            ])
            FOR lx_s IN lx_ways
        ]) AS lx_links
    FROM query_table(lx_entries) AS lx_each
),

lx_labelled AS (
    SELECT lx_weighed.*, coalesce(lx_word.label, lx_synset.name) AS lx_label, coalesce(lx_word.kind, 'synset') AS lx_sort
    FROM lx_weighed
    LEFT JOIN lx_features AS lx_word ON lx_feature = lx_word.feature_id
    LEFT JOIN lx_synsets AS lx_synset ON lx_feature = lx_synset.synset_id
    WHERE coalesce(lx_word.label, lx_synset.name) IS NOT NULL
)

SELECT
    lx_id,
    lx_other_id,
    first(CASE WHEN lx_strength IS DISTINCT FROM 16 THEN lx_feature END ORDER BY lx_nearness DESC, lx_strength DESC, lx_links, lx_label)
        FILTER (lx_nearness > 0 OR lx_strength > 0) AS lx_named_id,
    nullif(concat_ws(
        '; ',
        'opposed as ' || first(lx_label ORDER BY lx_poles, lx_label) FILTER (lx_poles < 0),
        'meet at ' || first(lx_label ORDER BY lx_nearness DESC, lx_label) FILTER (lx_nearness > 0),
        first(
            CASE
                WHEN lx_strength < 16 THEN concat('a path of length ', lx_links, ' through ', lx_label)
                WHEN lx_links = 0 THEN 'the same synset'
                ELSE 'a strong link'
            END
            ORDER BY lx_strength DESC, lx_links, lx_label
        ) FILTER (lx_strength > 0),
        'share ' || list_aggregate(
            (list(lx_label ORDER BY lx_product DESC, lx_label) FILTER (
                lx_product IS NOT NULL AND (lx_sort = 'word' OR (lx_sort = 'synset' AND lx_nearness = 0))
            ))[:5],
            'string_agg', ', '
        )
    ), '') AS lx_reason
FROM lx_labelled
GROUP BY lx_id, lx_other_id;

-- For each row (lx_start_id, lx_top_id) of a table, the names on a shortest way up from one to the other.
CREATE MACRO lx_ways_up(lx_ends) AS TABLE
WITH RECURSIVE lx_walk AS (
    SELECT lx_start_id, lx_top_id, lx_start_id AS node_id, 0 AS step FROM query_table(lx_ends) AS lx_each
    UNION ALL
    SELECT lx_start_id, lx_top_id, arg_min(lx_up.ancestor_id, [coalesce(lx_rest.distance, 0), lx_up.ancestor_id]), lx_walk.step + 1
    FROM lx_walk
    INNER JOIN lx_rooted_closure AS lx_up ON lx_walk.node_id = lx_up.node_id AND lx_up.distance = 1
    LEFT JOIN lx_rooted_closure AS lx_rest ON lx_up.ancestor_id = lx_rest.node_id AND lx_top_id = lx_rest.ancestor_id
    WHERE lx_rest.node_id IS NOT NULL OR lx_up.ancestor_id = lx_top_id
    GROUP BY lx_start_id, lx_top_id, lx_walk.step
)

SELECT lx_start_id, lx_top_id, list(coalesce(lx_named.name, '(root)') ORDER BY lx_walk.step) AS lx_names
FROM lx_walk
LEFT JOIN lx_synsets AS lx_named ON lx_walk.node_id = lx_named.synset_id
GROUP BY lx_start_id, lx_top_id;
