-- Stores a model's n-grams of length $n and their contexts. The shorter ones must be there already.
-- Each step is a table, so that the planner knows its size.
CREATE OR REPLACE TEMP TABLE lx_level AS
SELECT counts.*, shorter.probability AS shorter
FROM lx_lm_counts($corpus_id, $method, $order, $n) AS counts
LEFT JOIN (FROM lx_lm_ngrams WHERE model_id = $model_id AND n = $n - 1) AS shorter
    ON shorter.context = lx_lm_shorter(counts.context, $n) AND shorter.word_id = counts.word_id;

CREATE OR REPLACE TEMP TABLE lx_level_discounts AS FROM lx_lm_discounts('lx_level', $method);

CREATE OR REPLACE TEMP VIEW lx_level_kept AS
SELECT *, count - discount AS kept FROM lx_level JOIN lx_level_discounts USING (count);

CREATE OR REPLACE TEMP TABLE lx_level_shares AS FROM lx_lm_shares('lx_level_kept', $method) ORDER BY context;

INSERT INTO lx_lm_contexts SELECT $model_id, $n, context, backoff FROM lx_level_shares;

INSERT INTO lx_lm_ngrams
SELECT $model_id, $n, context, word_id, lx_lm_share(share, kept, shorter)
FROM lx_level_kept JOIN lx_level_shares AS share USING (context)
ORDER BY context, word_id;

DROP TABLE lx_level;
DROP TABLE lx_level_shares;
