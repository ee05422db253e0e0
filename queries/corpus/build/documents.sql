-- Adds the documents whose sentences were just stored, from the id `first` on, and their metadata.
CREATE OR REPLACE TEMP TABLE lx_kept AS
SELECT $first + dense_rank() OVER (ORDER BY number) - 1 AS document_id, *
FROM read_parquet($documents, hive_partitioning = false, filename = true)
QUALIFY row_number() OVER (PARTITION BY number ORDER BY filename) = 1;

INSERT INTO lx_documents
SELECT $corpus_id, document_id, name, words, first_sentence, first_position, last_position, opening
FROM lx_kept
JOIN (
    SELECT
        document_id, sum(len(tokens)) AS words, min(sentence_id) AS first_sentence,
        min(first_position) AS first_position, max(last_position) AS last_position
    FROM lx_sentences
    WHERE corpus_id = $corpus_id AND document_id >= $first
    GROUP BY document_id
) USING (document_id)
ORDER BY document_id;

INSERT INTO lx_document_meta
SELECT DISTINCT $corpus_id, document_id, entry.key, entry.value
FROM (SELECT document_id, unnest(meta) AS entry FROM lx_kept)
ORDER BY entry.key, document_id, entry.value;
