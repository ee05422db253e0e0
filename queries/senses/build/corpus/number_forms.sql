-- Makes lx_new_forms, the corpus's forms with the tags in $files, and lx_retagged, its tokens.
-- Forms that differed only in what an earlier tagging gave them become one.
CREATE TEMP TABLE lx_new_forms AS
SELECT
    dense_rank() OVER (
        ORDER BY word, written, space, word_id, tag, lemma_given, pos_given, new.lemma, new.pos, new.synset, new.span
    )::INTEGER - 1 AS new_id,
    old.* EXCLUDE (lemma, pos, synset, span, count), new.* EXCLUDE (form_id)
FROM (
    SELECT form_id, lemma, pos, synset, span, count(*) AS count
    FROM read_parquet($files, hive_partitioning = false)
    GROUP BY ALL
) AS new
JOIN (FROM lx_corpus_forms WHERE corpus_id = $corpus_id) AS old USING (form_id);

CREATE TEMP TABLE lx_retagged AS
SELECT position, new_id AS form_id, sentence_id, document_id, confidence
FROM read_parquet($files, hive_partitioning = false) AS token
JOIN lx_new_forms AS form
    ON form.form_id = token.form_id AND form.lemma = token.lemma AND form.pos = token.pos AND form.span = token.span
    AND form.synset IS NOT DISTINCT FROM token.synset;
