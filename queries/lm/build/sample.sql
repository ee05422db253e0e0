-- Hides the file's sentences behind a temporary table of some of them: of each part in lx_parts, the opening
-- sentences that fit into its `words`.
CREATE OR REPLACE TEMP TABLE lx_sentences AS
WITH lengths AS (
    SELECT sentence.sentence_id, len(sentence.tokens) AS length, lx_part(sentence, corpus) AS part
    FROM lx.lx_sentences AS sentence JOIN lx.lx_corpora AS corpus USING (corpus_id)
    WHERE corpus_id = $corpus_id
),
chosen AS (
    SELECT sentence_id
    FROM lengths JOIN lx_parts USING (part)
    QUALIFY sum(length) OVER (PARTITION BY part ORDER BY sentence_id) <= lx_parts.words
)
FROM lx.lx_sentences SEMI JOIN chosen USING (sentence_id) WHERE corpus_id = $corpus_id;

-- Each word and sentence end of those sentences, with the two words before it.
CREATE OR REPLACE TEMP VIEW lx_sample_events AS
SELECT
    unnest([NULL, 0] || tokens[:-2]) AS far_id,
    unnest([0] || tokens) AS near_id,
    unnest(tokens || [1]) AS word_id
FROM lx_sentences;
