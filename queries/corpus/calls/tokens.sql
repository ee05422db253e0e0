-- One row per token of a corpus or a part, in order.
SELECT * EXCLUDE (corpus_id, document_id, corpus)
FROM lx_described_tokens
WHERE corpus_id = lx_text_corpus_id($corpus)
    AND document_id IN (SELECT lx_document FROM lx_documents_within($corpus, $within))
ORDER BY position;
