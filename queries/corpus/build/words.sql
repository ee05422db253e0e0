-- Writes a corpus's rows of lx_words anew, with the new text's counts added, and keeps its long sentences.
-- A document that runs on from one shard into the next is counted once.
CREATE OR REPLACE TEMP TABLE lx_summed AS
WITH by_shard AS (
    SELECT *, first_document = lag(last_document) OVER (PARTITION BY word_id ORDER BY shard) AS runs_on
    FROM read_parquet($spreads, hive_partitioning = false)
),
spread AS (
    SELECT word_id, sum(sentences) AS sentences, sum(documents) - count(*) FILTER (runs_on) AS documents
    FROM by_shard
    GROUP BY word_id
)
SELECT word_id, word, sum(count) AS count, sum(sentences) AS sentences, sum(documents) AS documents
FROM (
    SELECT word_id, word, count, sentences, documents FROM lx_vocabulary JOIN spread USING (word_id)
    UNION ALL
    SELECT unnest([0, 1]), unnest(['<s>', '</s>']), $sentences, $sentences, $documents
    UNION ALL
    SELECT word_id, word, count, sentences, documents FROM lx_words WHERE corpus_id = $corpus_id
)
GROUP BY word_id, word;

DELETE FROM lx_words WHERE corpus_id = $corpus_id;

INSERT INTO lx_words
SELECT $corpus_id, *, row_number() OVER (ORDER BY least(word_id, 2), count DESC, word) - 2 FROM lx_summed ORDER BY word;

INSERT INTO lx_long_sentences
SELECT $corpus_id, sentence_id, word_id
FROM read_parquet($long, hive_partitioning = false) ORDER BY word_id, sentence_id;
