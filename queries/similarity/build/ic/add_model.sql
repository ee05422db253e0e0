-- Records an IC model, and gives its id.
INSERT INTO lx_ic_models BY NAME
SELECT
    coalesce(max(model_id), 0) + 1 AS model_id,
    $taxonomy_id AS lexicon_id,
    $name AS name,
    $source AS source,
    $checksum AS checksum,
    $settings AS settings,
    $licence AS licence,
    $built_in AS built_in
FROM lx_ic_models
RETURNING model_id;
