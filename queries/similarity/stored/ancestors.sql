-- The vectors that the taxonomy measures compare, for a table of senses. The lists run in step, an item an ancestor.
--
-- Plainly, a sense's vector is its row of lx_ancestry. Two shortcuts merge a word's senses into one vector, so that
-- two words cost one comparison and not one for each pair of their senses.
--
-- Best senses. No formula rises with the links or with a sense's own IC, so the best pair by way of an ancestor has
-- the least of each under it. That fails for zhou, which needs both from one sense, and where an IC is undefined or
-- zero, since the pairs that then have no score must be left out.
--
-- Weighted Resnik. Where a sense has a single path to its root, what it shares with another is the top of that path,
-- and the IC of the lowest shared ancestor is the sum of what each gains on its parent. So the mean over pairs is the
-- sum over ancestors of that gain times the mass of each word's senses under it.
CREATE MACRO lx_ancestor_vectors(lx_meant, lx_kind, lx_measure, lx_senses) AS TABLE
WITH lx_plain AS (
    SELECT
        lx_sense.*,
        lx_node.height AS lx_height,
        lx_node.top_ic AS lx_top_ic,
        lx_node.ic AS lx_own_ic,
        lx_node.ancestors AS lx_ancestors,
        lx_node.distances AS lx_all_distances,
        lx_node.depths AS lx_all_depths,
        CASE WHEN lx_uses_ic THEN lx_node.ics END AS lx_ics,
        lx_node.is_defined AND lx_node.ic > 0 AS lx_has_ic,
        lx_node.is_path AS lx_is_path
    FROM query_table(lx_meant) AS lx_sense
    INNER JOIN lx_ancestry AS lx_node ON lx_model_id = lx_node.model_id AND lx_node_id = lx_node.node_id
),

-- A list that the measure does not read is left NULL, here and below, so that it is not copied for each pair.
lx_sorted AS (
    SELECT
        *,
        CASE WHEN lx_uses_links(lx_measure) THEN lx_all_distances END AS lx_distances,
        CASE WHEN lx_uses_links(lx_measure) THEN lx_all_depths END AS lx_depths,
        NOT lx_sense_by_sense(lx_kind, lx_measure, lx_senses) AND lx_weight < 1 AND CASE
            WHEN lx_senses = 'weighted' THEN lx_has_ic AND lx_is_path
            ELSE lx_has_ic OR NOT lx_uses_ic
        END AS lx_merges
    FROM lx_plain
),

lx_by_ancestor AS (
    SELECT
        lx_text, lx_is_first, lx_is_second, lx_class, lx_model_id, lx_height, lx_top_ic, lx_root_id, lx_ancestor_id,
        min(lx_distance) AS lx_distance,
        min(lx_own_ic) AS lx_least_ic,
        sum(lx_weight) AS lx_mass,
        any_value(lx_depth) AS lx_depth,
        any_value(lx_its_ic) AS lx_its_ic,
        any_value(lx_its_ic - lx_parents_ic) AS lx_gain
    FROM (
        SELECT
            *,
            -- Senses under different roots have no score, so a mean must keep them apart.
            CASE WHEN lx_senses = 'weighted' THEN lx_ancestors[1] END AS lx_root_id,
            unnest(lx_ancestors) AS lx_ancestor_id,
            unnest(lx_distances) AS lx_distance,
            unnest(lx_depths) AS lx_depth,
            unnest(lx_ics) AS lx_its_ic,
            unnest([0::DOUBLE] || lx_ics[:-2]) AS lx_parents_ic
        FROM lx_sorted
        WHERE lx_merges
    ) AS lx_each
    GROUP BY ALL
)

SELECT
    lx_text, lx_is_first, lx_is_second, lx_class, lx_id, lx_node_id, lx_weight, lx_height, lx_top_ic, lx_own_ic,
    lx_ancestors, lx_distances, lx_depths, lx_ics, lx_model_id
FROM lx_sorted
WHERE NOT lx_merges
UNION ALL BY NAME
SELECT
    lx_text, lx_is_first, lx_is_second, lx_class, lx_model_id, lx_height, lx_top_ic,
    -- An id that no synset has, and no other root: the virtual root of verbs may be -1, and that of nouns 1.
    coalesce(-2 * abs(lx_root_id) - (lx_root_id < 0)::INTEGER, -1) AS lx_id,
    max(lx_mass) AS lx_weight,
    list(lx_ancestor_id) AS lx_ancestors,
    list(lx_distance) FILTER (lx_distance IS NOT NULL) AS lx_distances,
    list(lx_depth) FILTER (lx_depth IS NOT NULL) AS lx_depths,
    list(lx_its_ic) FILTER (lx_its_ic IS NOT NULL) AS lx_ics,
    list(lx_least_ic) FILTER (lx_its_ic IS NOT NULL) AS lx_least_ics,
    list(lx_mass) FILTER (lx_root_id IS NOT NULL) AS lx_masses,
    list(lx_gain) FILTER (lx_root_id IS NOT NULL) AS lx_gains
FROM lx_by_ancestor
GROUP BY ALL;
