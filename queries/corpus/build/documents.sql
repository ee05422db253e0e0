-- Fills lx_documents, and gives the numbers under which those documents were read, in order.
CREATE OR REPLACE TEMP TABLE lx_kept AS SELECT DISTINCT document_id, name
FROM read_parquet($documents, hive_partitioning = false);

INSERT INTO lx_documents
SELECT $corpus_id, row_number() OVER (ORDER BY document_id) - 1, name FROM lx_kept ORDER BY document_id;

SELECT document_id FROM lx_kept ORDER BY document_id;
