-- Records a new model and returns its id.
INSERT INTO lx_lm_models BY NAME
SELECT
    (SELECT coalesce(max(model_id), 0) + 1 FROM lx_lm_models) AS model_id,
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
