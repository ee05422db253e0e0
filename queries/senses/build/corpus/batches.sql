-- Makes the views lx_untagged and lx_untagged_forms, and returns the first and last position of batches of about $size
-- tokens. A long document is taken as several of 500 sentences, so that the tags never depend on the batches.
CREATE TEMP TABLE lx_chosen AS SELECT $corpus_id AS corpus_id;

CREATE TEMP VIEW lx_untagged AS
SELECT position, form_id, sentence_id, document_id, sentence_id - (sentence_id - first_sentence) % 500 AS passage
FROM lx_tokens JOIN lx_documents USING (corpus_id, document_id)
WHERE corpus_id = (FROM lx_chosen);

CREATE TEMP VIEW lx_untagged_forms AS
SELECT form_id, word, if(lemma_given, lemma, NULL) AS lemma, if(pos_given, pos, NULL) AS pos
FROM lx_corpus_forms
WHERE corpus_id = (FROM lx_chosen);

SELECT min(first), max(last)
FROM (SELECT min(position) AS first, max(position) AS last FROM lx_untagged GROUP BY passage)
GROUP BY first // $size
ORDER BY 1;
