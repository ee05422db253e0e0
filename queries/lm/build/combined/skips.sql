-- Stores the distance-2 bigrams: which words come after a given word and any one noun. Each count gives up
-- 0.75.
CREATE OR REPLACE TEMP TABLE lx_skip_counts AS
SELECT word1_id AS far_id, word3_id AS word_id, sum(count)::DOUBLE AS count
FROM lx_ngrams SEMI JOIN lx_mix_nouns ON lx_mix_nouns.word_id = word2_id
WHERE corpus_id = $corpus_id AND n = 3
GROUP BY ALL;

INSERT INTO lx_lm_skips
SELECT $model_id, far_id, word_id, (count - 0.75) / sum(count) OVER (PARTITION BY far_id)
FROM lx_skip_counts
ORDER BY far_id;

INSERT INTO lx_lm_skip_contexts
SELECT $model_id, far_id, 0.75 * count(*) / sum(count)
FROM lx_skip_counts
GROUP BY far_id;

DROP TABLE lx_skip_counts;
