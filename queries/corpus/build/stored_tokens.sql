-- One row per token of the chosen sentences within a range, in order.
SELECT form_id, sentence_id, document_id, confidence
FROM lx_tokens
WHERE corpus_id = $corpus_id AND sentence_id BETWEEN $first AND $last
    AND sentence_id IN (SELECT sentence_id FROM lx_chosen)
ORDER BY position;
