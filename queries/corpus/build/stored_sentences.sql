-- One row per chosen sentence within a range, in order.
SELECT document_id, tokens
FROM lx_sentences
WHERE corpus_id = $corpus_id AND sentence_id BETWEEN $first AND $last
    AND sentence_id IN (SELECT sentence_id FROM lx_chosen)
ORDER BY sentence_id;
