-- One row per ancestor of the node that stands for a named synset, itself included, with the name by which
-- the named lexicon shows it.
CREATE MACRO lx_ancestors(lx_name, lx_lexicon) AS TABLE
SELECT
    lx_closure.ancestor_id AS node_id,
    lx_closure.distance::INTEGER AS distance,
    coalesce(arg_min(lx_own.name, (lx_own.synset_id <> lx_start.synset_id, lx_own.synset_id)), lx_nodes.name) AS name
FROM lx_synset_named(lx_name, lx_lexicon) AS lx_start
JOIN lx_closure ON lx_closure.synset_id = lx_start.node_id
JOIN lx_synsets AS lx_nodes ON lx_nodes.synset_id = lx_closure.ancestor_id
LEFT JOIN lx_synsets AS lx_own ON lx_own.node_id = lx_closure.ancestor_id AND lx_own.lexicon_id = lx_start.lexicon_id
GROUP BY lx_closure.ancestor_id, lx_closure.distance, lx_nodes.name;

-- A relation's name, if WN-LMF's core or the file has it; else an error that lists the choices.
CREATE MACRO lx_relation(lx_name) AS (
    WITH lx_known (lx_called) AS (
        SELECT lx_link.relation FROM lx_synset_relations AS lx_link
        UNION SELECT lx_link.relation FROM lx_sense_relations AS lx_link
        UNION SELECT lx_link.relation FROM lx_sense_synset_relations AS lx_link
        UNION SELECT unnest([
            'hypernym', 'hyponym', 'instance_hypernym', 'instance_hyponym', 'holo_member', 'holo_part',
            'holo_substance', 'mero_member', 'mero_part', 'mero_substance', 'similar', 'also', 'attribute',
            'entails', 'causes', 'antonym', 'derivation', 'pertainym'
        ])
    )
    SELECT lx_choice('relation', lx_args.lx_given, lx_all.names)
    FROM (VALUES (lx_name::VARCHAR)) AS lx_args (lx_given),
        (SELECT list(lx_known.lx_called ORDER BY lx_known.lx_called) AS names FROM lx_known) AS lx_all
);

-- One row per synset reached from one by a relation, in up to `depth` steps or any number: (synset, distance).
-- Cycles do no harm, and the synset itself is left out.
-- Example: FROM relation_closure('car.n.01', 'mero_part')
CREATE MACRO relation_closure(synset, relation, depth := NULL, lexicon := NULL) AS TABLE
-- Each round holds all that is reached so far, and is the last if it adds nothing. USING KEY would be shorter,
-- but DuckDB 1.5 shares its keys between the rows of a caller's table.
WITH RECURSIVE lx_rounds (lx_wanted, lx_depth, lx_within, round, synset_id, node_id, distance) AS (
    SELECT lx_args.*, lx_start.lexicon_id, 0, lx_start.synset_id, lx_start.node_id, 0
    FROM (VALUES (lx_relation(relation), lx_at_most('depth', depth))) AS lx_args (lx_wanted, lx_depth)
    LEFT JOIN lx_synset_named(synset, lexicon) AS lx_start ON true
    WHERE lx_args.lx_wanted IS NOT NULL
    UNION ALL
    SELECT lx_wanted, lx_depth, lx_within, lx_next.round + 1, lx_next.synset_id, lx_next.node_id, min(lx_next.distance)
    FROM (
        FROM lx_rounds
        UNION ALL
        -- A synset has its own links and its node's. A borrowed link leads to the lexicon's own synset, if it has one.
        SELECT
            lx_wanted, lx_depth, lx_within, lx_from.round,
            coalesce(lx_own.synset_id, lx_to.synset_id), lx_to.node_id, lx_from.distance + 1
        FROM (
            SELECT lx_rounds.*, unnest(list_distinct([lx_rounds.synset_id, lx_rounds.node_id])) AS source_id
            FROM lx_rounds
            WHERE lx_rounds.distance = lx_rounds.round AND lx_rounds.round < lx_depth
        ) AS lx_from
        JOIN lx_synset_relations AS lx_link ON lx_link.source_id = lx_from.source_id AND lx_link.relation = lx_wanted
        JOIN lx_synsets AS lx_to ON lx_to.synset_id = lx_link.target_id
        LEFT JOIN lx_synsets AS lx_own ON lx_own.lexicon_id = lx_within
            AND lx_own.node_id = CASE WHEN lx_from.source_id = lx_from.node_id THEN lx_link.target_id END
    ) AS lx_next
    GROUP BY lx_wanted, lx_depth, lx_within, lx_next.round, lx_next.synset_id, lx_next.node_id
    QUALIFY max(min(lx_next.distance)) OVER () > lx_next.round
)
SELECT lx_synsets.name AS synset, lx_rounds.distance
FROM lx_rounds
JOIN lx_synsets ON lx_synsets.synset_id = lx_rounds.synset_id
WHERE lx_rounds.distance = lx_rounds.round AND lx_rounds.distance > 0
ORDER BY lx_rounds.distance, lx_synsets.synset_id;

-- One row per path from a root down to a synset, as a list of names: (path). Paths can be exponentially
-- many, so they are counted first, and more than 100,000 are an error.
-- Example: FROM hypernym_paths('dog.n.01')
CREATE MACRO hypernym_paths(synset, lexicon := NULL) AS TABLE
WITH RECURSIVE lx_above AS MATERIALIZED (
    SELECT lx_up.*, lx_taxonomy.parent_id
    FROM lx_ancestors(synset, lexicon) AS lx_up
    LEFT JOIN lx_taxonomy ON lx_taxonomy.synset_id = lx_up.node_id
),
lx_ways (node_id, ways) AS (
    SELECT DISTINCT lx_above.node_id, 1::DOUBLE FROM lx_above WHERE lx_above.distance = 0
    UNION ALL
    SELECT lx_above.parent_id, least(sum(lx_ways.ways), 1e9)
    FROM lx_ways
    JOIN lx_above ON lx_above.node_id = lx_ways.node_id
    GROUP BY lx_above.parent_id
),
lx_climbs (node_id, path) AS (
    SELECT
        CASE
            WHEN sum(lx_ways.ways) > 100000 THEN lx_fail('It has over 100,000 paths. Ask for its ancestors instead.')
            ELSE min(lx_start.node_id)
        END,
        []::VARCHAR[]
    FROM lx_ways, (SELECT DISTINCT lx_above.node_id FROM lx_above WHERE lx_above.distance = 0) AS lx_start
    WHERE lx_ways.node_id IS NULL
    UNION ALL
    SELECT lx_above.parent_id, [lx_above.name] || lx_climbs.path
    FROM lx_climbs
    JOIN lx_above ON lx_above.node_id = lx_climbs.node_id
)
SELECT lx_climbs.path FROM lx_climbs WHERE lx_climbs.node_id IS NULL AND len(lx_climbs.path) > 0 ORDER BY 1;

-- One row per deepest ancestor that two synsets share, depth being the longest path to a root:
-- (synset, depth, distance), where distance is the links from both up to it.
-- Example: FROM lowest_common_hypernyms('policeman.n.01', 'chef.n.01')
CREATE MACRO lowest_common_hypernyms(a, b, lexicon := NULL) AS TABLE
WITH lx_a AS (FROM lx_ancestors(a, lexicon)), lx_b AS (FROM lx_ancestors(b, lexicon))
SELECT lx_a.name AS synset, lx_depths.max_depth::INTEGER AS depth, lx_a.distance + lx_b.distance AS distance
FROM lx_a
JOIN lx_b ON lx_b.node_id = lx_a.node_id
JOIN lx_depths ON lx_depths.synset_id = lx_a.node_id
QUALIFY lx_depths.max_depth = max(lx_depths.max_depth) OVER ()
ORDER BY lx_a.name;

-- One row per synset on a shortest path from a, up through a common ancestor, and down to b: (step, synset).
-- There are no rows if they share no ancestor.
-- Example: FROM shortest_path('dog.n.01', 'cat.n.01')
CREATE MACRO shortest_path(a, b, lexicon := NULL) AS TABLE
WITH RECURSIVE lx_ups AS MATERIALIZED (
    SELECT 1 AS side, lx_a.* FROM lx_ancestors(a, lexicon) AS lx_a
    UNION ALL
    SELECT -1, lx_b.* FROM lx_ancestors(b, lexicon) AS lx_b
),
lx_top AS MATERIALIZED (
    SELECT lx_ups.node_id, sum(lx_ups.distance)::INTEGER AS links
    FROM lx_ups
    GROUP BY lx_ups.node_id
    HAVING count(*) = 2
    ORDER BY links, lx_ups.node_id
    LIMIT 1
),
lx_downs AS MATERIALIZED (
    SELECT lx_ups.*, lx_taxonomy.parent_id FROM lx_ups JOIN lx_taxonomy ON lx_taxonomy.synset_id = lx_ups.node_id
),
lx_walk (side, node_id, distance) AS (
    SELECT lx_ups.side, lx_ups.node_id, lx_ups.distance FROM lx_ups JOIN lx_top USING (node_id)
    UNION ALL
    SELECT lx_downs.side, min(lx_downs.node_id), lx_downs.distance
    FROM lx_walk
    JOIN lx_downs ON lx_downs.side = lx_walk.side
        AND lx_downs.parent_id = lx_walk.node_id AND lx_downs.distance = lx_walk.distance - 1
    GROUP BY lx_downs.side, lx_downs.distance
)
SELECT
    CASE WHEN lx_walk.side = 1 THEN lx_walk.distance ELSE lx_top.links - lx_walk.distance END AS step,
    min(lx_ups.name) AS synset
FROM lx_walk
CROSS JOIN lx_top
JOIN lx_ups ON lx_ups.node_id = lx_walk.node_id
GROUP BY 1
ORDER BY step;
