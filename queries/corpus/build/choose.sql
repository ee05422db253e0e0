-- Chooses the sentences of a corpus or a part that fall between two shares of it, once its documents or sentences
-- are shuffled. The shuffle sorts by MD5 of the seed and the id, which is the same on every machine.
-- Shares are of running words, and each unit goes where its middle falls.
CREATE OR REPLACE TEMP TABLE lx_chosen AS
WITH sized AS (
    SELECT
        sentence_id,
        len(tokens) AS words,
        CASE lx_choice('unit', $by, ['document', 'sentence'])
            WHEN 'document' THEN document_id ELSE sentence_id
        END AS unit
    FROM lx_sentences
    WHERE corpus_id = lx_text_corpus_id($corpus)
        AND document_id IN (SELECT lx_document FROM lx_documents_within($corpus, $within))
),
units AS (SELECT unit, sum(words) AS words FROM sized GROUP BY unit),
shuffled AS (
    SELECT
        unit,
        (sum(words) OVER (ORDER BY md5(concat($seed, ':', unit))) - words / 2) / sum(words) OVER () AS middle
    FROM units
)
SELECT sentence_id, words FROM sized JOIN shuffled USING (unit) WHERE middle >= $low AND middle < $high;
