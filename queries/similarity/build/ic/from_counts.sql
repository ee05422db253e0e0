-- Fills a model from lx_own_counts(node_id, count): IC(a) = -ln(count at or below a / count of its part of
-- speech), after Resnik 1995. Smoothing comes first and each count reaches each ancestor once, so IC never
-- falls on the way down. The sums are decimal, since floating point could break that in the last digit.
INSERT INTO lx_ic BY NAME
WITH smoothed AS (
    SELECT
        lx_rooted_nodes.node_id,
        lx_rooted_nodes.pos,
        (coalesce(sum(lx_own_counts.count), 0) + $smoothing)::DECIMAL(38, 15) AS count
    FROM lx_rooted_nodes
    LEFT JOIN lx_own_counts USING (node_id)
    WHERE lx_rooted_nodes.lexicon_id = $taxonomy_id AND lx_rooted_nodes.node_id >= 0
    GROUP BY ALL
),

totals AS (
    SELECT pos, sum(count)::DOUBLE AS total FROM smoothed GROUP BY pos
),

propagated AS (
    SELECT lx_closure.ancestor_id AS synset_id, smoothed.pos, sum(smoothed.count)::DOUBLE AS count
    FROM smoothed
    INNER JOIN lx_closure ON smoothed.node_id = lx_closure.synset_id
    GROUP BY ALL
)

SELECT $model_id AS model_id, synset_id, ln(total / nullif(count, 0)) AS ic, count
FROM propagated
INNER JOIN totals USING (pos)
ORDER BY synset_id;

DROP TABLE lx_own_counts;
