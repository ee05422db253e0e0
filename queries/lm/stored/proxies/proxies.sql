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
-- The arguments are read where no table's column can be taken for a caller's.
WITH lx_given (corpus_id) AS (
    SELECT CASE WHEN selector IN ('kl', 'train_pp') THEN lx_text_corpus_id(corpus) ELSE lx_corpus_id(corpus) END
),
lx_its_corpus AS (
    SELECT lx_row.* FROM lx_corpora AS lx_row JOIN lx_given USING (corpus_id)
),
lx_target (text, spelling) AS (SELECT word::VARCHAR, lx_word_in(word, 'lx_its_corpus')),
lx_wanting AS (
    SELECT lx_known.word_id, lx_target.text AS word
    FROM lx_target
    CROSS JOIN lx_given
    LEFT JOIN lx_words AS lx_known ON lx_known.corpus_id = lx_given.corpus_id AND lx_known.word = lx_target.spelling
),
lx_offered AS (
    FROM lx_proxy_nouns((SELECT lx_given.corpus_id FROM lx_given), lx_lexicon_id(lexicon)) AS lx_noun
    WHERE lx_noun.count >= min_count
)
SELECT lx_rating.proxy, lx_rating.score, lx_offered.count
FROM lx_proxy_scores(
    'lx_wanting', 'lx_offered', (SELECT lx_given.corpus_id FROM lx_given), selector,
    measure, senses, ic, lexicon, seed
) AS lx_rating
JOIN lx_offered ON lx_offered.word = lx_rating.proxy
QUALIFY k IS NULL
    OR row_number() OVER (ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy) <= k
ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy;
