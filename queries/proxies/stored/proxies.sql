-- The k common nouns of a corpus that best stand in for a word: (proxy, score, count), best first, and among
-- equals the more frequent first. Candidates occur at least min_count times, and are not forms of the word
-- itself. The selector gives the score (Hoberman and Rosenfeld, section 3): wordnet, the similarity by
-- measure, senses and ic; kl, the skew divergence between the words that follow each, for which lower is
-- better; train_pp, the percentage by which the proxy lowers cross-validated perplexity after the word; or
-- random, a number from 0 to 1 that depends on the seed. kl and train_pp give no rows for a word that the
-- corpus lacks, and wordnet none for one that is not a noun.
CREATE MACRO proxies(
    word, corpus := NULL, k := 5, measure := 'res', senses := 'weighted', min_count := 50,
    selector := 'wordnet', ic := NULL, lexicon := NULL, seed := 0
) AS TABLE
WITH lx_given AS (SELECT word::VARCHAR AS lx_text),
lx_wanting AS (
    SELECT lx_word_id(lx_text, lx_corpus_id(corpus)) AS word_id, lx_text AS word FROM lx_given
),
lx_offered AS (
    FROM lx_proxy_nouns(
        CASE WHEN selector IN ('kl', 'train_pp') THEN lx_text_corpus_id(corpus) ELSE lx_corpus_id(corpus) END,
        lx_lexicon_id(lexicon)
    ) AS lx_noun
    WHERE lx_noun.count >= min_count
)
SELECT lx_rating.proxy, lx_rating.score, lx_offered.count
FROM lx_proxy_scores(
    'lx_wanting', 'lx_offered', lx_corpus_id(corpus), selector, measure, senses, ic, lexicon, seed
) AS lx_rating
JOIN lx_offered ON lx_offered.word = lx_rating.proxy
QUALIFY k IS NULL
    OR row_number() OVER (ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy) <= k
ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy;
