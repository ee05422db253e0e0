-- One row per document of a corpus or a part, in order, with its text if that is wanted.
WITH chosen AS MATERIALIZED (
    SELECT lx_corpus_id AS corpus_id, lx_document AS document_id FROM lx_documents_within($corpus, $within)
),
texts AS (
    SELECT document_id, string_agg(written || space, '' ORDER BY position) AS text
    FROM lx_tokens JOIN chosen USING (corpus_id, document_id) JOIN lx_corpus_forms USING (corpus_id, form_id)
    WHERE $text
    GROUP BY document_id
)
SELECT document, words, meta, opening || text AS text
FROM lx_described_documents JOIN chosen USING (corpus_id, document_id) LEFT JOIN texts USING (document_id)
WHERE corpus_id = lx_text_corpus_id($corpus)
ORDER BY document_id;
