-- Stores what follows each candidate, and what follows each pool: the mean over its nouns, in which the many
-- rare ones outweigh the few common ones.
INSERT INTO lx_lm_followers
WITH followers AS (
    SELECT follower.*, noun.candidate, noun.pool_id
    FROM lx_proxy_followers('lx_mix_nouns', $corpus_id) AS follower
    JOIN lx_mix_nouns AS noun ON noun.word_id = source_id
),
pools AS (SELECT pool_id, count(*) AS nouns FROM lx_mix_nouns GROUP BY pool_id)
SELECT $model_id, source_id, word_id, probability FROM followers WHERE candidate
UNION ALL
SELECT $model_id, pool_id, word_id, sum(probability / nouns)
FROM followers
JOIN pools USING (pool_id)
GROUP BY pool_id, word_id
ORDER BY 2, 3;
