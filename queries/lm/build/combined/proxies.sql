-- Stores the proxies of the nouns in lx_batch, which are all of one pool. WordNet is the prior and the words
-- seen after the noun are the evidence, which outweighs it as they grow in number:
--
--   share(s) ~ exp($similarity * weighted res(noun, s) + $evidence * fit(s))
--   fit(s) = sum over w of ln(1 + p(w | s) / p(w | pool)) / sqrt(m)
--
-- w ranges over the m distinct words that follow the noun. Only the best $proxies candidates keep a share.
INSERT INTO lx_lm_proxies
WITH targets AS (FROM lx_mix_nouns SEMI JOIN lx_batch USING (word_id)),
candidates AS (FROM lx_mix_nouns WHERE candidate AND pool_id = $pool_id),
priors AS (
    SELECT targets.word_id, candidates.word_id AS proxy_id, $similarity * score AS points
    FROM similarity_matrix(
        (SELECT list(word) FROM targets), (SELECT coalesce(list(word), []) FROM candidates),
        measure := 'res', senses := 'weighted', pos := 'n', ic := $ic, lexicon := $lexicon
    ) AS grid
    JOIN targets ON targets.word = grid.word
    JOIN candidates ON candidates.word = grid.other_word
    WHERE $similarity > 0
),
surprises AS (
    SELECT theirs.source_id, word_id, ln(1 + theirs.probability / pool.probability) AS surprise
    FROM lx_lm_followers AS theirs
    JOIN lx_lm_followers AS pool USING (model_id, word_id)
    SEMI JOIN candidates ON candidates.word_id = theirs.source_id
    WHERE model_id = $model_id AND pool.source_id = $pool_id
),
seen AS (
    SELECT source_id, word_id, $evidence / sqrt(count(*) OVER (PARTITION BY source_id)) AS strength
    FROM lx_proxy_followers('targets', $corpus_id)
),
points AS (
    FROM priors
    UNION ALL
    SELECT seen.source_id, surprises.source_id, strength * surprise
    FROM seen
    JOIN surprises USING (word_id)
    WHERE $evidence > 0
),
best AS (
    -- Ids rise as frequency falls, so a tie goes to the commoner proxy.
    SELECT word_id, unnest(max({points: total, commonness: -proxy_id}, $proxies), recursive := true)
    FROM (
        SELECT word_id, proxy_id, round(sum(points), 8) AS total
        FROM points
        WHERE word_id <> proxy_id
        GROUP BY ALL
    )
    GROUP BY word_id
),
odds AS (
    SELECT word_id, -commonness AS proxy_id, exp(points - max(points) OVER (PARTITION BY word_id)) AS odds
    FROM best
)
SELECT $model_id, word_id, proxy_id, odds / sum(odds) OVER (PARTITION BY word_id)
FROM odds
ORDER BY word_id, proxy_id;
