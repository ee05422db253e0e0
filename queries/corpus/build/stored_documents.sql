-- One row per document of a corpus within a range.
SELECT document_id AS number, name, opening, list({'key': key, 'value': value}) FILTER (key IS NOT NULL) AS meta
FROM lx_documents LEFT JOIN lx_document_meta USING (corpus_id, document_id)
WHERE corpus_id = $corpus_id AND document_id BETWEEN $first AND $last
GROUP BY ALL;
