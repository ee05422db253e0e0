-- Fills lx_words. A document that runs on from one shard into the next is counted once.
INSERT INTO lx_words
WITH by_shard AS (
    SELECT *, first_document = lag(last_document) OVER (PARTITION BY word_id ORDER BY shard) AS runs_on
    FROM read_parquet($spreads, hive_partitioning = false)
),
spread AS (
    SELECT word_id, sum(sentences) AS sentences, sum(documents) - count(*) FILTER (runs_on) AS documents
    FROM by_shard
    GROUP BY word_id
)
SELECT $corpus_id, word_id, word, count, sentences, documents
FROM lx_vocabulary JOIN spread USING (word_id)
UNION ALL
SELECT $corpus_id, unnest([0, 1]), unnest(['<s>', '</s>']), $sentences, $sentences, $documents
ORDER BY word;
