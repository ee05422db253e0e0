-- Stages a profile of each of lx_shapes under one IC model, and lx_tops: its greatest IC by part of speech.
CREATE OR REPLACE TEMP TABLE lx_tops AS
SELECT pos, max(ic) AS top_ic
FROM lx_ic INNER JOIN lx_synsets USING (synset_id)
WHERE model_id = $model_id
GROUP BY pos;

-- A taxonomy's ids are one unbroken range, so the model's ICs make an array, and need no join.
INSERT INTO lx_new_profiles BY NAME
WITH model AS (
    SELECT min(synset_id) - 1 AS before_first, list(ic ORDER BY synset_id) AS ic_at
    FROM lx_ic
    WHERE model_id = $model_id
)

SELECT
    $model_id AS model_id,
    lx_profile_id($model_id, term_id) AS profile_id,
    lx_shapes.* EXCLUDE (pos, senses),
    (SELECT map(list(lx_tops.pos), list(lx_tops.top_ic)) FROM lx_tops)[lx_shapes.pos] AS top_ic,
    list_transform(
        ancestors,
        lambda node: CASE WHEN node < 0 THEN 0 ELSE coalesce(ic_at[node - before_first], 'nan'::DOUBLE) END
    ) AS ics,
    list_transform(
        senses, lambda under: list_min(list_transform(under, lambda node: ic_at[node - before_first]))
    ) AS least_ics
FROM lx_shapes, model;
