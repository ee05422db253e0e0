-- Writes the tags of the tokens from position $first to $last.
CREATE TEMP TABLE lx_batch AS
SELECT
    position AS id, passage AS document, sentence_id AS sentence, word, lemma, pos, $lexicon_id AS lexicon_id,
    form_id, document_id
FROM lx_untagged JOIN lx_untagged_forms USING (form_id)
WHERE position BETWEEN $first AND $last;

COPY (
    SELECT
        id AS position, form_id, sentence AS sentence_id, document_id, tagged.lemma, tagged.pos, synset, span::SMALLINT AS span,
        round(100 * confidence)::SMALLINT AS confidence
    FROM lx_tag('lx_batch') AS tagged JOIN (SELECT id, form_id, document_id FROM lx_batch) USING (id)
    ORDER BY id
) TO $file (FORMAT parquet);
