-- One row per corpus.
--   corpus: Its name.
--   tokens: How many running words.
--   types: How many distinct words.
--   sentences: How many sentences; NULL for ready-made counts.
--   documents: How many documents; NULL for ready-made counts.
--   source: Where it was loaded from.
--   checksum: SHA-256 of the checksums of its files.
--   settings: The options it was loaded with, as JSON.
--   licence: The terms of the source, if known.
CREATE VIEW corpora AS
SELECT name AS corpus, tokens, types, sentences, documents, source, checksum, settings, licence
FROM lx_corpora
ORDER BY corpus_id;

-- One row per distinct word of each corpus.
--   corpus: The corpus.
--   word: The word.
--   rank: Its place by frequency, from 1; ties are in the order of the words.
--   count: How often it occurs.
--   per_million: How often it occurs in a million words.
--   sentences: How many sentences hold it.
--   documents: How many documents hold it.
--   idf: Inverse document frequency: ln(all documents / documents that hold it).
CREATE VIEW word_frequencies AS
SELECT
    lx_corpora.name AS corpus,
    lx_words.word,
    lx_words.rank,
    lx_words.count,
    1e6 * lx_words.count / nullif(lx_corpora.tokens, 0) AS per_million,
    lx_words.sentences,
    lx_words.documents,
    ln(lx_corpora.documents / lx_words.documents) AS idf
FROM lx_words
JOIN lx_corpora USING (corpus_id)
WHERE lx_words.word_id > 1;

-- One row per distinct n-gram of each corpus. A sentence has one <s> before it and one </s> after.
--   corpus: The corpus.
--   n: How many words, from 1.
--   ngram: The words, with spaces between.
--   count: How often it occurs.
--   word1: The first word. Filtering by these columns is much quicker than by `ngram`.
--   word2: The second word, if any.
--   word3: The third word, if any.
--   word4: The fourth word, if any.
--   word5: The fifth word, if any.
CREATE VIEW ngrams AS
WITH lx_spelt AS (
    SELECT
        lx_ngrams.corpus_id, lx_ngrams.n, lx_ngrams.count,
        lx_1.word AS word1, lx_2.word AS word2, lx_3.word AS word3, lx_4.word AS word4, lx_5.word AS word5
    FROM lx_ngrams
    JOIN lx_words AS lx_1 ON lx_1.corpus_id = lx_ngrams.corpus_id AND lx_1.word_id = lx_ngrams.word1_id
    JOIN lx_words AS lx_2 ON lx_2.corpus_id = lx_ngrams.corpus_id AND lx_2.word_id = lx_ngrams.word2_id
    LEFT JOIN lx_words AS lx_3 ON lx_3.corpus_id = lx_ngrams.corpus_id AND lx_3.word_id = lx_ngrams.word3_id
    LEFT JOIN lx_words AS lx_4 ON lx_4.corpus_id = lx_ngrams.corpus_id AND lx_4.word_id = lx_ngrams.word4_id
    LEFT JOIN lx_words AS lx_5 ON lx_5.corpus_id = lx_ngrams.corpus_id AND lx_5.word_id = lx_ngrams.word5_id
    UNION ALL
    SELECT corpus_id, 1::SMALLINT, count, word, NULL, NULL, NULL, NULL FROM lx_words WHERE count > 0
)
SELECT
    lx_corpora.name AS corpus, n, concat_ws(' ', word1, word2, word3, word4, word5) AS ngram, count,
    word1, word2, word3, word4, word5
FROM lx_spelt
JOIN lx_corpora USING (corpus_id);

-- One row per distance-2 bigram of each corpus: two words with one between. Marks count, as in `ngrams`.
--   corpus: The corpus.
--   word1: The earlier word.
--   word2: The word two places after it.
--   count: How often they stand so.
CREATE VIEW distance2_bigrams AS
SELECT lx_corpora.name AS corpus, lx_1.word AS word1, lx_2.word AS word2, sum(lx_ngrams.count)::BIGINT AS count
FROM lx_ngrams
JOIN lx_corpora USING (corpus_id)
JOIN lx_words AS lx_1 ON lx_1.corpus_id = lx_ngrams.corpus_id AND lx_1.word_id = lx_ngrams.word1_id
JOIN lx_words AS lx_2 ON lx_2.corpus_id = lx_ngrams.corpus_id AND lx_2.word_id = lx_ngrams.word3_id
WHERE lx_ngrams.n = 3 AND NOT lx_lacks_trigrams(lx_corpora)
GROUP BY ALL;

-- One row per two words that share a sentence, the lower id first. Pairs from very long sentences are
-- made here, and added to those that are stored.
--   corpus_id: The corpus.
--   word1_id: The word with the lower id.
--   word2_id: The word with the higher id.
--   count: How many sentences hold both.
CREATE VIEW lx_shared_sentences AS
WITH lx_unstored AS NOT MATERIALIZED (
    SELECT lx_1.corpus_id, lx_1.word_id AS word1_id, lx_2.word_id AS word2_id, count(*) AS count
    FROM lx_long_sentences AS lx_1
    JOIN lx_long_sentences AS lx_2 USING (corpus_id, sentence_id)
    WHERE lx_1.word_id < lx_2.word_id
    GROUP BY ALL
)
SELECT corpus_id, word1_id, word2_id, lx_word_pairs.count + coalesce(lx_unstored.count, 0) AS count
FROM lx_word_pairs LEFT JOIN lx_unstored USING (corpus_id, word1_id, word2_id)
UNION ALL
SELECT corpus_id, word1_id, word2_id, count
FROM lx_unstored ANTI JOIN lx_word_pairs USING (corpus_id, word1_id, word2_id);

-- One row per ordered pair of different words that share a sentence: each pair stands both ways round.
--   corpus: The corpus.
--   word1: One word.
--   word2: The other.
--   count: How many sentences hold both.
CREATE VIEW cooccurrences AS
WITH lx_named AS NOT MATERIALIZED (
    SELECT lx_corpora.name AS corpus, corpus_id, lx_words.word_id, lx_words.word
    FROM lx_words JOIN lx_corpora USING (corpus_id)
),
lx_one_way AS NOT MATERIALIZED (
    SELECT lx_1.corpus, lx_1.word AS word1, lx_2.word AS word2, lx_word_pairs.count
    FROM lx_word_pairs
    JOIN lx_named AS lx_1 ON lx_1.corpus_id = lx_word_pairs.corpus_id AND lx_1.word_id = lx_word_pairs.word1_id
    JOIN lx_named AS lx_2 ON lx_2.corpus_id = lx_word_pairs.corpus_id AND lx_2.word_id = lx_word_pairs.word2_id
),
lx_both_ways AS NOT MATERIALIZED (FROM lx_one_way UNION ALL SELECT corpus, word2, word1, count FROM lx_one_way),
-- Very long sentences are paired by spelling, so that a filter on a word applies before the pairing.
lx_long AS NOT MATERIALIZED (FROM lx_long_sentences JOIN lx_named USING (corpus_id, word_id)),
lx_unstored AS NOT MATERIALIZED (
    SELECT lx_1.corpus, lx_1.word AS word1, lx_2.word AS word2, count(*) AS count
    FROM lx_long AS lx_1 JOIN lx_long AS lx_2 USING (corpus_id, sentence_id)
    WHERE lx_1.word_id <> lx_2.word_id
    GROUP BY ALL
)
SELECT corpus, word1, word2, lx_both_ways.count + coalesce(lx_unstored.count, 0) AS count
FROM lx_both_ways LEFT JOIN lx_unstored USING (corpus, word1, word2)
UNION ALL
SELECT corpus, word1, word2, lx_unstored.count
FROM lx_unstored LEFT JOIN lx_both_ways USING (corpus, word1, word2)
WHERE lx_both_ways.count IS NULL;
