-- How many documents, sentences and tokens a corpus has so far, and the highest number that names a document.
SELECT
    count(*),
    (SELECT count(*) FROM lx_sentences WHERE corpus_id = $corpus_id),
    coalesce(max(last_position) + 1, 0),
    coalesce(max(try_cast(name AS INTEGER)), 0)
FROM lx_documents
WHERE corpus_id = $corpus_id;
