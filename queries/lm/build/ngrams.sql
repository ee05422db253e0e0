-- Stores a model's n-grams of length $n and their contexts. The shorter ones must be there already.
CREATE OR REPLACE TEMP TABLE lx_level AS
WITH counts AS (FROM lx_lm_counts($corpus_id, $method, $order, $n))
SELECT counts.*, counts.count - cut.discount AS kept, shorter.probability AS shorter
FROM counts
JOIN lx_lm_discounts('counts', $method) AS cut USING (count)
JOIN lx_lm_ngrams AS shorter
    ON shorter.context = lx_lm_shorter(counts.context, $n) AND shorter.word_id = counts.word_id
WHERE shorter.model_id = $model_id AND shorter.n = $n - 1;

CREATE OR REPLACE TEMP TABLE lx_level_shares AS FROM lx_lm_shares('lx_level', $method) ORDER BY context;

INSERT INTO lx_lm_contexts SELECT $model_id, $n, context, backoff FROM lx_level_shares;

INSERT INTO lx_lm_ngrams
SELECT $model_id, $n, context, word_id, lx_lm_share(share, kept, shorter)
FROM lx_level JOIN lx_level_shares AS share USING (context)
ORDER BY context, word_id;

DROP TABLE lx_level;
DROP TABLE lx_level_shares;
