-- Stores the weights of the nouns in lx_batch: those of the noun's band, with the proxies' weight scaled by
-- the reliability of its branch.
INSERT INTO lx_lm_nouns
SELECT
    $model_id, word_id, pool_id,
    own / total, pool / total, scaled_proxy / total, skip / total
FROM (
    SELECT *, proxy * coalesce(reliability, 1) AS scaled_proxy, own + pool + scaled_proxy + skip AS total
    FROM lx_mix_nouns
    SEMI JOIN lx_batch USING (word_id)
    JOIN lx_bands USING (band)
    LEFT JOIN lx_branches USING (branch)
)
ORDER BY word_id;
