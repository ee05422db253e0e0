-- The k common nouns of a corpus that best stand in for a word: (proxy, score, count), best first, and among
-- equals the more frequent first. Candidates occur at least min_count times, and are not forms of the word
-- itself. The selector gives the score (Hoberman and Rosenfeld, section 3): wordnet, the similarity by
-- measure, senses, ic and counts; kl, the skew divergence between the words that follow each, for which lower is
-- better; train_pp, the percentage by which the proxy lowers cross-validated perplexity after the word; or
-- random, a number from 0 to 1 that depends on the seed. kl and train_pp give no rows for a word that the
-- corpus lacks, and wordnet none for one that is not a noun.
-- Example: FROM proxies('blizzard', k := 5)
CREATE MACRO proxies(
    word, corpus := NULL, k := 5, measure := 'res', senses := 'weighted', min_count := 50,
    selector := 'wordnet', ic := NULL, lexicon := NULL, seed := 0, counts := NULL
) AS TABLE
WITH lx_wanting AS (
    SELECT
        lx_args.lx_k, lx_args.lx_typed AS word,
        CASE
            WHEN lx_args.lx_selector IN ('kl', 'train_pp') AND lx_lacks_text(lx_own) THEN lx_needs_sentences(lx_own.name)
            ELSE lx_args.lx_known
        END AS word_id
    FROM (
        VALUES (
            word::VARCHAR, lx_corpus_id(corpus), lx_word_id(word, lx_corpus_id(corpus)), selector, lx_at_most('k', k),
            -- DuckDB 1.5 fails on a lateral call unless this row depends on whichever options are columns.
            concat(measure, senses, ic, seed, counts)
        )
    ) AS lx_args (lx_typed, lx_within, lx_known, lx_selector, lx_k, lx_rest)
    JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_args.lx_within
),
-- As a lateral call, it is worked out once for each set of options among a caller's rows.
lx_offered AS (
    SELECT lx_common.*
    FROM (
        VALUES (lx_corpus_id(corpus), lx_lexicon_id(lexicon), min_count::DOUBLE)
    ) AS lx_args (lx_within, lx_from, lx_least), (
        FROM lx_proxy_nouns(lx_args.lx_within, lx_args.lx_from) AS lx_noun
        WHERE lx_noun.count >= coalesce(lx_args.lx_least, 0)
    ) AS lx_common
)
SELECT lx_rating.proxy, lx_rating.score, lx_offered.count
FROM lx_proxy_scores(
    'lx_wanting', 'lx_offered', lx_corpus_id(corpus), selector, measure, senses, ic, lexicon, seed, counts
) AS lx_rating
JOIN lx_offered ON lx_offered.word = lx_rating.proxy
CROSS JOIN lx_wanting
QUALIFY row_number() OVER (ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy) <= lx_wanting.lx_k
ORDER BY lx_rating.closeness DESC, lx_offered.count DESC, lx_rating.proxy;
