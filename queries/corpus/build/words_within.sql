-- How many running words a corpus or a part has.
SELECT coalesce(sum(words), 0)
FROM lx_documents
WHERE corpus_id = lx_text_corpus_id($corpus)
    AND document_id IN (SELECT lx_document FROM lx_documents_within($corpus, $within));
