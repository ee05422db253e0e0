-- Makes lx_mix_nouns, one row per noun of the corpus, and returns the rare ones.
-- Nouns in one `band` of frequency get the same weights.
-- Candidates for proxy are the commonest nouns of each pool.
CREATE OR REPLACE TEMP TABLE lx_mix_nouns AS
WITH nouns AS (FROM lx_proxy_nouns($corpus_id, lx_lexicon_id($lexicon)))
SELECT
    word_id, word, count, branch,
    if($inflection AND inflected, -2, -1) AS pool_id,
    floor(log2(count))::INTEGER AS band,
    count >= 10 AND row_number() OVER (PARTITION BY pool_id ORDER BY count DESC, word) <= 1000 AS candidate
FROM nouns JOIN lx_proxy_branches('nouns', lx_lexicon_id($lexicon)) USING (form);

SELECT word_id, pool_id FROM lx_mix_nouns WHERE band < $bands ORDER BY pool_id, word_id;
