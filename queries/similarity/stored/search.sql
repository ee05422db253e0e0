-- Exact search of a whole taxonomy without scoring all of it. Scoring the children of a query's ancestors
-- gives a floor that its k best must reach. Only ancestors that could give that much are then searched.

-- One row (query, item, closeness) per item that a table of routes reaches. A route is an ancestor of one of
-- a query's senses, with the least closeness worth keeping. A short search goes down only one link.
-- lx_members (item, node_id) gives the items' senses, and lx_barred (query, item) those to leave out.
CREATE MACRO lx_reached(lx_routes, lx_short, lx_members, lx_barred, lx_measure, lx_model_id) AS TABLE
WITH lx_sense_scores AS (
    SELECT
        lx_route.position AS query,
        lx_down.node_id,
        lx_route.term_id,
        lx_route.floor,
        lx_closeness_via(
            lx_formula_of(lx_measure), lx_route.distance + lx_down.distance, lx_route.depth, lx_route.ic,
            lx_route.least_ic, lx_own.ic, lx_route.height, lx_route.top_ic
        ) AS closeness
    FROM lx_rooted_closure AS lx_down
    INNER JOIN query_table(lx_routes) AS lx_route ON lx_down.ancestor_id = lx_route.ancestor_id
    LEFT JOIN (FROM lx_ic WHERE lx_ic.model_id = lx_model_id) AS lx_own ON lx_down.node_id = lx_own.synset_id
    -- A synset with no IC may prove undefined by a route that a short search does not take.
    WHERE NOT lx_short OR (lx_down.distance <= 1 AND lx_own.ic IS NOT NULL)
),

lx_synsets_reached AS (
    SELECT lx_scored.query, lx_scored.node_id, max(lx_scored.closeness) AS closeness
    FROM lx_sense_scores AS lx_scored
    WHERE lx_scored.closeness >= lx_scored.floor
    GROUP BY lx_scored.query, lx_scored.term_id, lx_scored.node_id
    HAVING NOT isnan(max(lx_scored.closeness))
)

SELECT lx_synset.query, lx_member.item, max(lx_synset.closeness) AS closeness
FROM lx_synsets_reached AS lx_synset
INNER JOIN query_table(lx_members) AS lx_member ON lx_synset.node_id = lx_member.node_id
LEFT JOIN query_table(lx_barred) AS lx_own ON lx_synset.query = lx_own.query AND lx_member.item = lx_own.item
WHERE lx_own.item IS NULL
GROUP BY lx_synset.query, lx_member.item;

-- One row (query, item, score) for each of the k items nearest to each query, by best senses.
-- lx_seeds (position, term_id) has a row for each sense of each query, its position naming the query.
CREATE MACRO lx_search(lx_seeds, lx_items, lx_excluded, lx_k, lx_measure, lx_model_id) AS TABLE
WITH lx_lineages AS MATERIALIZED (
    FROM lx_spread(lx_seeds, lx_model_id)
),

lx_nearby AS (
    SELECT lx_lineages.*, '-inf'::DOUBLE AS floor FROM lx_lineages
),

lx_floors AS (
    SELECT lx_found.query, lx_found.closeness
    FROM lx_reached('lx_nearby', true, lx_items, lx_excluded, lx_measure, lx_model_id) AS lx_found
    QUALIFY row_number() OVER (PARTITION BY lx_found.query ORDER BY lx_found.closeness DESC) = lx_k
),

lx_promising AS (
    SELECT lx_up.*, coalesce(lx_floors.closeness, '-inf'::DOUBLE) AS floor
    FROM lx_lineages AS lx_up
    LEFT JOIN lx_floors ON lx_up.position = lx_floors.query
    WHERE lx_closeness_via(
        lx_formula_of(lx_measure), lx_up.distance, lx_up.depth, lx_up.ic, lx_up.least_ic, lx_up.ic, lx_up.height,
        lx_up.top_ic
    ) >= coalesce(lx_floors.closeness, '-inf'::DOUBLE)
)

SELECT lx_found.query, lx_found.item, lx_score(lx_measure, lx_found.closeness) AS score
FROM lx_reached('lx_promising', false, lx_items, lx_excluded, lx_measure, lx_model_id) AS lx_found
QUALIFY row_number() OVER (PARTITION BY lx_found.query ORDER BY lx_found.closeness DESC, lx_found.item) <= lx_k;
