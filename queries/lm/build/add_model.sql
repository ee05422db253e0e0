-- Records a new model and returns its id. One that replaces another takes that one's id, and so its place.
INSERT INTO lx_lm_models BY NAME
SELECT
    (SELECT coalesce($model_id, max(model_id) + 1, 1) FROM lx_lm_models) AS model_id,
    corpus_id,
    $name AS name,
    'corpus ' || name AS source,
    $settings AS settings,
    licence,
    $method AS method,
    $order AS ngram_order,
    lx_lm_unknown_id($corpus_id) AS unknown_id
FROM lx_corpora
WHERE corpus_id = $corpus_id
RETURNING model_id;
