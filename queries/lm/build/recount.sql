-- Hides the file's words and n-grams behind those of the sample, up to length $order. Word ids stay the same.
CREATE OR REPLACE TEMP TABLE lx_ngrams AS
SELECT
    $corpus_id::INTEGER AS corpus_id, 2::SMALLINT AS n,
    near_id AS word1_id, word_id AS word2_id, NULL::INTEGER AS word3_id, count(*) AS count
FROM lx_sample_events
GROUP BY near_id, word_id
UNION ALL
SELECT $corpus_id, 3, far_id, near_id, word_id, count(*)
FROM lx_sample_events
WHERE $order = 3 AND far_id IS NOT NULL
GROUP BY far_id, near_id, word_id;

CREATE OR REPLACE TEMP TABLE lx_words AS
WITH counts AS (
    SELECT word2_id AS word_id, sum(count)::BIGINT AS count FROM lx_ngrams WHERE n = 2 GROUP BY ALL
    UNION ALL
    SELECT 0, count(*) FROM lx_sentences
)
SELECT corpus_id, word_id, word, counts.count
FROM lx.lx_words
JOIN counts USING (word_id)
WHERE corpus_id = $corpus_id;
