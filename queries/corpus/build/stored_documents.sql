-- One row per document of a corpus within a range.
SELECT document_id, name FROM lx_documents WHERE corpus_id = $corpus_id AND document_id BETWEEN $first AND $last;
