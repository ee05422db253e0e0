-- Turns a workspace's combined model into a plain back-off model, which an ARPA file can hold. No other model
-- in the workspace may have a mixture.
--
-- After a rare noun it lists the seen bigrams and trigrams, and the words to which the pool and the proxies
-- together give about $threshold or more, each with its full probability. The back-off weights are then set
-- so that every distribution sums to 1: (1 - listed probability) / (1 - that of the same words in the shorter
-- context).
CREATE TEMP TABLE lx_relisting AS
WITH sources AS (
    SELECT word_id AS near_id, pool_id AS source_id, pool_weight + skip_weight AS weight FROM lx_lm_nouns
    UNION ALL
    SELECT word_id, proxy_id, proxy_weight * share FROM lx_lm_nouns JOIN lx_lm_proxies USING (word_id)
)
SELECT $model_id AS model_id, n, nullif(lx_lm_far(context), -2) AS far_id, lx_lm_near(context) AS near_id, word_id
FROM lx_lm_ngrams SEMI JOIN lx_lm_nouns AS noun ON noun.word_id = lx_lm_near(context)
WHERE model_id = $model_id
UNION
SELECT $model_id, 2, NULL, near_id, word_id
FROM sources JOIN lx_lm_followers USING (source_id)
WHERE probability >= $threshold AND weight * probability >= $threshold / 10  -- smaller terms seldom decide
GROUP BY near_id, word_id
HAVING sum(weight * probability) >= $threshold;

CREATE TEMP TABLE lx_relisted AS
SELECT n, lx_lm_context(far_id, near_id) AS context, word_id, probability
FROM lx_lm_probabilities('lx_relisting');

DELETE FROM lx_lm_ngrams WHERE model_id = $model_id AND context IN (SELECT context FROM lx_relisted);
DELETE FROM lx_lm_contexts WHERE model_id = $model_id AND context IN (SELECT context FROM lx_relisted);
INSERT INTO lx_lm_ngrams SELECT $model_id, * FROM lx_relisted ORDER BY ALL;

INSERT INTO lx_lm_contexts
SELECT
    $model_id, listed.n, listed.context,
    (1 - sum(listed.probability)) / greatest(1 - sum(shorter.probability), 1e-12)
FROM lx_relisted AS listed
JOIN lx_lm_ngrams AS shorter
    ON shorter.context = lx_lm_shorter(listed.context, listed.n) AND shorter.word_id = listed.word_id
WHERE shorter.model_id = $model_id
GROUP BY listed.n, listed.context;

DROP TABLE lx_relisting;
DROP TABLE lx_relisted;
