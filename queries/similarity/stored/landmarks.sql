-- A shortcut for pairs of single senses, which halves their cost. Nine pairs in ten share no more than one landmark
-- and the nodes above it, the landmarks being the 40 nodes with the most descendants. Two bit masks then name that
-- landmark, with no search of lists. ../build/landmarks.sql lays out the bits.

-- Whether a taxonomy measure compares single senses, as against the merged ones of ancestors.sql.
CREATE MACRO lx_sense_by_sense(lx_kind, lx_measure, lx_senses) AS NOT lx_is_relatedness(lx_measure) AND (
    lx_kind <> 'word' OR lx_measure = 'zhou' OR (lx_senses IS NOT DISTINCT FROM 'weighted' AND lx_measure <> 'res')
);

-- The senses of the words, as for lx_vectors, but with their bits in place of their ancestors.
CREATE MACRO lx_signed_senses(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_wanted AS (FROM lx_words_asked(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options))

SELECT
    lx_text, lx_is_first, lx_is_second, lx_id, lx_class, lx_weight, lx_model_id, lx_node_id,
    lx_node.height AS lx_height,
    lx_node.top_ic AS lx_top_ic,
    lx_node.ic AS lx_own_ic,
    lx_node.signature AS lx_signature,
    lx_node.top_distances AS lx_top_distances
FROM lx_senses_meant('lx_wanted', lx_kind) AS lx_sense
INNER JOIN lx_ancestry AS lx_node ON lx_model_id = lx_node.model_id AND lx_node_id = lx_node.node_id;

-- One row per row of a table of pairs of senses that may have a common ancestor. If lx_is_settled, then lx_closeness
-- is their value by way of a landmark that no other common ancestor can beat.
CREATE MACRO lx_at_landmarks(lx_both, lx_kind, lx_measure, lx_senses) AS TABLE
WITH lx_tried AS (
    SELECT
        lx_each.*,
        lx_top.depth AS lx_depth,
        lx_top.ic AS lx_its_ic,
        nullif((lx_top_distances >> (5 * bit_count(lx_signature & (lx_top.bit - 1))::INTEGER)) & 31, 0)
        + nullif((lx_other_top_distances >> (5 * bit_count(lx_other_signature & (lx_top.bit - 1))::INTEGER)) & 31, 0)
        - 2 AS lx_links
    FROM query_table(lx_both) AS lx_each
    LEFT JOIN lx_landmarks AS lx_top
        ON lx_each.lx_model_id = lx_top.model_id AND lx_each.lx_signature & lx_each.lx_other_signature = lx_top.signature
    WHERE lx_each.lx_signature & lx_each.lx_other_signature <> 0
),

lx_valued AS (
    SELECT
        *,
        lx_closeness_via(
            lx_measure, lx_links, lx_depth, lx_its_ic, lx_own_ic, lx_other_own_ic, lx_height, lx_top_ic
        ) AS lx_best,
        lx_depth IS NOT NULL AND (lx_links IS NOT NULL OR NOT lx_uses_links(lx_measure)) AS lx_is_settled
    FROM lx_tried
),

lx_judged AS (
    SELECT
        lx_pair, lx_class, lx_other_class, lx_model_id, lx_id, lx_other_id, lx_node_id, lx_other_node_id,
        lx_weight * lx_other_weight AS lx_weight,
        lx_is_settled,
        CASE WHEN lx_is_settled AND NOT isnan(lx_best) THEN lx_best END AS lx_closeness
    FROM lx_valued
),

-- Two words' many settled pairs become one row at once, so that no later step need hold them all.
lx_summed AS (
    SELECT
        lx_pair, lx_class, lx_other_class, lx_model_id,
        sum(CASE WHEN lx_closeness IS NOT NULL THEN lx_weight END) AS lx_total,
        coalesce(
            weighted_avg(lx_closeness, CASE WHEN lx_senses = 'weighted' THEN lx_weight END), max(lx_closeness)
        ) AS lx_overall,
        list(struct_pack(lx_id, lx_other_id, lx_node_id, lx_other_node_id, lx_weight)) FILTER (NOT lx_is_settled)
            AS lx_rest
    FROM lx_judged
    WHERE lx_kind <> 'synset'
    GROUP BY lx_pair, lx_class, lx_other_class, lx_model_id
)

FROM lx_judged WHERE lx_kind = 'synset'
UNION ALL BY NAME
SELECT * EXCLUDE (lx_total) REPLACE (coalesce(lx_weight, lx_total) AS lx_weight), lx_id IS NULL AS lx_is_settled
FROM (
    SELECT
        lx_pair, lx_class, lx_other_class, lx_model_id, lx_total, lx_overall AS lx_closeness,
        unnest(list_append(lx_rest, NULL), max_depth := 2)
    FROM lx_summed
) AS lx_spread;

-- The rows of lx_at_landmarks that are not settled, as pairs of vectors again.
CREATE MACRO lx_below_landmarks(lx_tried) AS TABLE
SELECT
    lx_each.* EXCLUDE (lx_is_settled, lx_closeness),
    1 AS lx_other_weight,
    lx_x.height AS lx_height,
    lx_x.top_ic AS lx_top_ic,
    lx_x.depths AS lx_depths,
    lx_x.ics AS lx_ics,
    lx_x.ic AS lx_own_ic,
    lx_y.ic AS lx_other_own_ic,
    lx_x.ancestors AS lx_ancestors,
    lx_y.ancestors AS lx_other_ancestors,
    lx_x.distances AS lx_distances,
    lx_y.distances AS lx_other_distances
FROM query_table(lx_tried) AS lx_each
INNER JOIN lx_ancestry AS lx_x ON lx_each.lx_model_id = lx_x.model_id AND lx_each.lx_node_id = lx_x.node_id
INNER JOIN lx_ancestry AS lx_y ON lx_each.lx_model_id = lx_y.model_id AND lx_each.lx_other_node_id = lx_y.node_id
WHERE NOT lx_each.lx_is_settled;
