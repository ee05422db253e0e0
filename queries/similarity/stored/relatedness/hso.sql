-- One row per way to walk from each synset of the table (synset_id): synset_id, feature_id (where the walk
-- ends) and trait. Two walks that end together make a path. A walk goes up and then across; a hooked one
-- goes across and then up. The trait's digits are: 1 if hooked or 2 if a strong link; steps across; steps up.
CREATE MACRO lx_hso_traits(lx_wanted) AS TABLE
WITH RECURSIVE lx_walks AS (
    SELECT lx_each.synset_id, lx_each.synset_id AS feature_id, 0 AS kind, 0 AS across, 0 AS ups
    FROM query_table(lx_wanted) AS lx_each
    UNION
    SELECT
        lx_walks.synset_id,
        lx_link.neighbour_id,
        CASE
            WHEN lx_walks.across + lx_walks.ups = 0 AND lx_link.strong THEN 2
            WHEN lx_walks.across > 0 AND lx_link.direction = 'up' THEN 1
            ELSE 0
        END,
        lx_walks.across + (lx_link.direction = 'across')::INTEGER,
        lx_walks.ups + (lx_link.direction = 'up')::INTEGER
    FROM lx_walks
    JOIN lx_neighbours AS lx_link ON lx_link.synset_id = lx_walks.feature_id
    WHERE lx_walks.across + lx_walks.ups < 5 AND CASE lx_link.direction
        WHEN 'up' THEN lx_walks.across = 0 OR lx_walks.ups = 0 OR lx_walks.kind = 1
        -- A fifth step across is left to the other walk.
        WHEN 'across' THEN lx_walks.kind <> 1 AND lx_walks.across < 4
    END
)
SELECT lx_walks.synset_id, lx_walks.feature_id, 100 * lx_walks.kind + 10 * lx_walks.across + lx_walks.ups AS trait
FROM lx_walks;

-- The strength of the path that two walks make (Hirst and St-Onge 1998): 16 for one synset or a strong
-- link, else 8 - links - turns. It is 0 past five links, or if a hooked walk is not the whole path.
CREATE MACRO lx_hso_strength(lx_one, lx_other) AS CASE
    WHEN least(lx_one, lx_other) = 0 AND (lx_one + lx_other = 0 OR lx_one + lx_other >= 200) THEN 16
    WHEN least(lx_one, lx_other) > 0 AND 1 IN (lx_one // 100, lx_other // 100) THEN 0
    WHEN lx_hso_links(lx_one) + lx_hso_links(lx_other) > 5 THEN 0
    ELSE 8 - lx_hso_links(lx_one) - lx_hso_links(lx_other)
        - (sign(lx_one % 10) + sign((lx_one + lx_other) % 100 // 10) + sign(lx_other % 10) - 1)
END;

-- How many links a walk has.
CREATE MACRO lx_hso_links(lx_walk) AS lx_walk % 10 + lx_walk % 100 // 10;
