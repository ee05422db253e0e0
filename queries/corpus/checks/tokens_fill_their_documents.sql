-- Each sentence and document has a token at every one of its positions, and metadata belongs to a document.
WITH found AS (
    SELECT
        corpus_id, document_id, sentence_id, min(position) AS first_position, max(position) AS last_position,
        count(*) AS tokens
    FROM lx_tokens
    GROUP BY ALL
)
SELECT corpus_id, document_id
FROM lx_sentences FULL JOIN found USING (corpus_id, document_id, sentence_id, first_position, last_position)
WHERE lx_sentences.tokens IS NULL OR found.tokens IS DISTINCT FROM last_position - first_position + 1
UNION
SELECT corpus_id, document_id
FROM lx_documents
FULL JOIN (
    SELECT corpus_id, document_id, min(first_position) AS first_position, max(last_position) AS last_position
    FROM found
    GROUP BY ALL
) AS spans USING (corpus_id, document_id, first_position, last_position)
WHERE name IS NULL OR spans.corpus_id IS NULL
UNION
SELECT corpus_id, document_id FROM lx_document_meta ANTI JOIN lx_documents USING (corpus_id, document_id);
