-- Removes each n-gram of three words or more that only one document has, from corpora and from their language
-- models, since overlapping ones spell out the text. It needs the sentences, so it runs before they go.
CREATE OR REPLACE TEMP TABLE lx_shared_ngrams AS
WITH marked AS (
    SELECT corpus_id, document_id, [0] || lx_sentences.tokens || [1] AS ids, unnest(range(3, ngram_order + 1)) AS n
    FROM lx_sentences
    INNER JOIN lx_corpora USING (corpus_id)
),

runs AS (
    SELECT
        corpus_id, document_id, n,
        unnest(ids[1:-n]) AS word1_id,
        unnest(ids[2:1 - n]) AS word2_id,
        unnest(ids[3:2 - n]) AS word3_id,
        unnest(CASE WHEN n >= 4 THEN ids[4:3 - n] END) AS word4_id,
        unnest(CASE WHEN n >= 5 THEN ids[5:4 - n] END) AS word5_id
    FROM marked
    WHERE len(ids) >= n
)

SELECT * EXCLUDE (document_id) FROM runs GROUP BY ALL HAVING min(document_id) < max(document_id);

-- Ready-made counts name no documents, so of them only what occurs once is known to be in one. A corpus whose
-- text an earlier export took out, leaving its rare phrases, can show no n-gram to be shared.
DELETE FROM lx_ngrams
USING lx_corpora
WHERE
    lx_corpora.corpus_id = lx_ngrams.corpus_id
    AND lx_ngrams.n >= 3
    AND NOT lx_lacks_trigrams(lx_corpora)
    AND (lx_corpora.sentences IS NOT NULL OR lx_ngrams.count <= 1)
    AND NOT EXISTS (
        FROM lx_shared_ngrams AS shared
        WHERE
            shared.corpus_id = lx_ngrams.corpus_id
            AND shared.word1_id = lx_ngrams.word1_id
            AND shared.word2_id = lx_ngrams.word2_id
            AND shared.word3_id = lx_ngrams.word3_id
            AND shared.word4_id IS NOT DISTINCT FROM lx_ngrams.word4_id
            AND shared.word5_id IS NOT DISTINCT FROM lx_ngrams.word5_id
    );

UPDATE lx_corpora SET settings = json_merge_patch(settings, '{"rare_phrases_removed": true}');

DELETE FROM lx_lm_ngrams
USING lx_lm_models
WHERE
    lx_lm_models.model_id = lx_lm_ngrams.model_id
    AND lx_lm_ngrams.n = 3
    AND NOT EXISTS (
        FROM lx_ngrams AS kept
        WHERE
            kept.corpus_id = lx_lm_models.corpus_id
            AND kept.n = 3
            AND lx_lm_context(kept.word1_id, kept.word2_id) = lx_lm_ngrams.context
            AND kept.word3_id = lx_lm_ngrams.word_id
    );

-- The trigrams that stay keep their probabilities, and the rest goes to the other words:
-- backoff(u v) = (1 - sum of p(w | u v)) / (1 - sum of p(w | v)), over the w that are still listed after u v.
DELETE FROM lx_lm_contexts WHERE n = 3;

INSERT INTO lx_lm_contexts BY NAME
SELECT
    trigrams.model_id, trigrams.n, trigrams.context,
    greatest(1 - sum(trigrams.probability), 0) / greatest(1 - sum(bigrams.probability), 1e-12) AS backoff
FROM lx_lm_ngrams AS trigrams
INNER JOIN lx_lm_ngrams AS bigrams
    ON
        bigrams.model_id = trigrams.model_id AND bigrams.n = 2
        AND bigrams.context = lx_lm_shorter(trigrams.context, 3) AND bigrams.word_id = trigrams.word_id
WHERE trigrams.n = 3
GROUP BY ALL
ORDER BY ALL;

-- A long sentence is stored as its set of words. Its pairs join those of the other sentences instead.
CREATE OR REPLACE TEMP TABLE lx_long_pairs AS
SELECT corpus_id, lower.word_id AS word1_id, higher.word_id AS word2_id, count(*) AS count
FROM lx_long_sentences AS lower
INNER JOIN lx_long_sentences AS higher USING (corpus_id, sentence_id)
WHERE lower.word_id < higher.word_id
GROUP BY ALL;

MERGE INTO lx_word_pairs
USING lx_long_pairs USING (corpus_id, word1_id, word2_id)
WHEN MATCHED THEN UPDATE SET count = lx_word_pairs.count + lx_long_pairs.count
WHEN NOT MATCHED THEN INSERT BY NAME;

DELETE FROM lx_long_sentences;
