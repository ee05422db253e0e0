-- Stages lx_shapes: the part of each term's profile that no IC model affects. It covers the terms of one lexicon,
-- or if that is NULL of all that use the taxonomy. Gives the ids of the taxonomy's models.
CREATE OR REPLACE TEMP TABLE lx_shapes AS
WITH lineages AS (
    SELECT lx_rooted_closure.*, lx_placed_nodes.depth, 1 << (abs(ancestor_id) % 15) AS rival_bit
    FROM lx_rooted_closure
    INNER JOIN lx_placed_nodes ON lx_rooted_closure.ancestor_id = lx_placed_nodes.node_id
),

parents AS (
    SELECT node_id, arg_max(ancestor_id, (depth::BIGINT << 32) + ancestor_id) AS parent_id
    FROM lineages
    WHERE distance = 1
    GROUP BY node_id
),

-- Rivals are ancestors of one node that share a depth. Each is given one of 15 bits, and records the others' bits.
-- If a bit comes up `twice`, leaving out one's own could leave out a rival's too.
forks AS (
    SELECT
        node_id,
        depth,
        bit_or(rival_bit) AS bits,
        bit_count(bits) < count(*) AS twice
    FROM lineages
    GROUP BY node_id, depth
    HAVING count(*) > 1
),

term_ancestors AS (
    SELECT
        lx_terms.term_id,
        lx_terms.lexicon_id,
        lineages.ancestor_id,
        min(lineages.distance) AS distance,
        sum(lx_terms.probability) AS mass,
        coalesce(bit_or(CASE WHEN twice THEN bits ELSE bits - rival_bit END), 0) AS rivals,
        list(lx_terms.node_id) AS senses
    FROM lx_terms
    INNER JOIN lineages ON lx_terms.node_id = lineages.node_id
    LEFT JOIN forks ON lineages.node_id = forks.node_id AND lineages.depth = forks.depth
    WHERE $lexicon_id IS NULL OR lx_terms.lexicon_id = $lexicon_id
    GROUP BY ALL
),

gathered AS (
    SELECT
        term_id,
        lexicon_id,
        any_value(pos) AS pos,
        any_value(height) AS height,
        bit_or(signature) AS signature,
        list_grade_up(list((depth::BIGINT << 32) + ancestor_id)) AS top_down,
        list(ancestor_id) AS ancestors,
        list(mark) AS marks,
        list(distance) AS distances,
        list(depth) AS depths,
        -- A NaN at the root turns off the weighted shortcut, which needs a noun or verb with all senses under it.
        list(CASE WHEN depth > 1 OR (pos IN ('n', 'v') AND mass > 1 - 1e-12) THEN mass ELSE 'nan' END) AS masses,
        list(parent_id) AS parents,
        list(rivals) AS rivals,
        list(senses) AS senses
    FROM term_ancestors
    INNER JOIN lx_placed_nodes ON term_ancestors.ancestor_id = lx_placed_nodes.node_id
    LEFT JOIN parents ON term_ancestors.ancestor_id = parents.node_id
    GROUP BY term_id, lexicon_id
),

-- Ordering the finished lists is far quicker than eight ordered aggregates.
ordered AS (
    SELECT
        term_id, lexicon_id, pos, height, signature,
        list_select(COLUMNS('^(ancestors|marks|distances|depths|masses|parents|rivals|senses)$'), top_down) AS "\0"
    FROM gathered
)

SELECT * REPLACE (list_transform(parents, lambda parent: list_position(ancestors, parent)) AS parents)
FROM ordered
ORDER BY term_id;

CREATE OR REPLACE TEMP TABLE lx_new_profiles AS FROM lx_profiles LIMIT 0;

SELECT model_id FROM lx_ic_models WHERE lexicon_id = $taxonomy_id ORDER BY model_id;
