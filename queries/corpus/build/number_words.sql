-- Numbers the words and forms of all pieces, most frequent first and after those that the corpus already has.
-- It stores the forms, writes each piece's way to the numbers, and gives how many word ids are in use.
-- The words of a part are spelt already, since they come from a stored corpus.
CREATE OR REPLACE TEMP TABLE lx_met_spellings AS
WITH spelt AS (
    SELECT counted, lx_counted_spelling(counted, $fold_case, $lemmatize, $language::VARCHAR) AS spelling, sum(count) AS count
    FROM read_parquet($forms, hive_partitioning = false)
    WHERE counted IS NOT NULL
    GROUP BY counted
),
lemmas AS (FROM lx_corpus_lemmas WHERE corpus_id = $corpus_id)
SELECT counted, if($is_part, counted, coalesce(exact.lemma, lemmas.lemma, spelling)) AS word, count
FROM spelt
LEFT JOIN lemmas AS exact ON exact.form = counted
LEFT JOIN lemmas ON lemmas.form = lower(spelling);

CREATE OR REPLACE TEMP TABLE lx_vocabulary AS
WITH known AS (SELECT word, word_id FROM lx_words WHERE corpus_id = $corpus_id)
SELECT
    coalesce(
        word_id,
        (SELECT coalesce(max(word_id), 1) FROM known) + row_number() OVER (PARTITION BY word_id ORDER BY count DESC, word)
    )::INTEGER AS word_id,
    word, count
FROM (SELECT word, sum(count)::BIGINT AS count FROM lx_met_spellings GROUP BY word) LEFT JOIN known USING (word);

CREATE OR REPLACE TEMP TABLE lx_met_forms AS
SELECT
    piece, local_id, met.count,
    struct_pack(word, written, space, word_id, lemma, pos, tag, synset, span, lemma_given, pos_given) AS form
FROM read_parquet($forms, hive_partitioning = false) AS met
LEFT JOIN (SELECT counted, word_id FROM lx_met_spellings JOIN lx_vocabulary USING (word)) USING (counted);

CREATE OR REPLACE TEMP TABLE lx_numbered_forms AS
WITH known AS (
    SELECT form_id, struct_pack(word, written, space, word_id, lemma, pos, tag, synset, span, lemma_given, pos_given) AS form
    FROM lx_corpus_forms
    WHERE corpus_id = $corpus_id
),
met AS (SELECT form, sum(count)::BIGINT AS count FROM lx_met_forms GROUP BY form)
SELECT
    coalesce(
        form_id,
        (SELECT count(*) - 1 FROM known) + row_number() OVER (PARTITION BY form_id ORDER BY count DESC, met.form)
    )::INTEGER AS form_id,
    known.form_id IS NULL AS is_new, met.form, count
FROM met LEFT JOIN known ON known.form IS NOT DISTINCT FROM met.form;

UPDATE lx_corpus_forms SET count = lx_corpus_forms.count + met.count
FROM lx_numbered_forms AS met
WHERE corpus_id = $corpus_id AND lx_corpus_forms.form_id = met.form_id;

INSERT INTO lx_corpus_forms BY NAME
SELECT $corpus_id AS corpus_id, form_id, count, lx_fold(form.word, $language::VARCHAR) AS folded, unnest(form)
FROM lx_numbered_forms
WHERE is_new
ORDER BY form_id;

COPY (
    SELECT piece, local_id, form_id, coalesce(met.form.word_id, 0) AS word_id
    FROM lx_met_forms AS met JOIN lx_numbered_forms AS numbered ON numbered.form IS NOT DISTINCT FROM met.form
    ORDER BY piece
) TO $target (FORMAT parquet);

DROP TABLE lx_met_forms;

SELECT max(word_id) + 1 FROM lx_vocabulary;
