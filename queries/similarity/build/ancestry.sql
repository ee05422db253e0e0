-- Stages the rows of lx_ancestry for one IC model, and fills lx_landmarks for it.
-- A taxonomy's ids are one unbroken range, so the model's ICs make an array, and need no join.
CREATE OR REPLACE TEMP TABLE lx_informed_nodes AS
WITH model AS (
    SELECT min(synset_id) - 1 AS before_first, list(ic ORDER BY synset_id) AS ic_at
    FROM lx_ic
    WHERE model_id = $model_id
),

tops AS (
    SELECT pos, max(ic) AS top_ic FROM lx_ic INNER JOIN lx_synsets USING (synset_id) WHERE model_id = $model_id GROUP BY pos
)

SELECT
    $model_id AS model_id,
    lx_placed_nodes.*,
    (SELECT map(list(tops.pos), list(tops.top_ic)) FROM tops)[lx_placed_nodes.pos] AS top_ic,
    [CASE WHEN node < 0 THEN 0 ELSE coalesce(ic_at[node - before_first], 'nan'::DOUBLE) END FOR node IN ancestors] AS ics
FROM lx_placed_nodes, model;

INSERT INTO lx_new_ancestry BY NAME
SELECT
    * EXCLUDE (pos, depth, bit, top_down),
    nullif(ics[-1], 'nan'::DOUBLE) AS ic,
    NOT isnan(list_max(ics)) AS is_defined,
    len(ancestors) = depth AND ics = list_sort(ics) AS is_path
FROM lx_informed_nodes
WHERE node_id >= 0;

-- A landmark below a greater or undefined IC is left out, since it would not be the best way for two nodes to meet.
DELETE FROM lx_landmarks WHERE model_id = $model_id;

INSERT INTO lx_landmarks BY NAME
SELECT model_id, signature, bit, depth, ics[-1] AS ic
FROM lx_informed_nodes
WHERE bit IS NOT NULL AND ics[-1] = list_max(ics);

DROP TABLE lx_informed_nodes;
