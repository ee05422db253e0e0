-- The public macros. To read how they work, start with the formulas in measures.sql. Then:
--
--   senses.sql      words to senses to vectors, by ancestors.sql or features.sql
--   pairs.sql       the entries that two vectors share, for given pairs; landmarks.sql is its shortcut
--   matrix.sql      the same for all pairs of two lists
--   scores.sql      from shared entries to the score of two senses, and from those to that of two words
--   nearest.sql     the best of all candidates; search.sql has its shortcuts

-- How alike two words are; NULL if either is unknown or the measure is undefined for them. `measures` lists
-- the measures. `senses` is 'max' for the best pair of senses, or 'weighted' for the mean over all pairs,
-- weighted by tag counts or by the named `counts`. With no `pos`, the best part of speech is taken.
-- SELECT word_similarity('car', 'bus', measure := 'lin', senses := 'weighted', pos := 'n');
CREATE MACRO word_similarity(
    a, b, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL,
    counts := NULL
) AS lx_pair_score(a, b, 'word', measure, senses, lx_scoring(pos, ic, lexicon, other_lexicon, counts));

-- How alike two synsets are, given their names; NULL if either is unknown or the measure is undefined for them.
-- SELECT synset_similarity('dog.n.01', 'cat.n.01', measure := 'wup');
CREATE MACRO synset_similarity(a, b, measure := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL) AS
    lx_pair_score(a, b, 'synset', measure, NULL, lx_scoring(NULL, ic, lexicon, other_lexicon));

-- word_similarity for a whole table with the columns a and b, given its name: one row (pair, a, b, score) for each
-- of its rows, in its order and numbered from 1. It is the fastest way to score many pairs.
-- FROM word_similarities('my_pairs', measure := 'lin');
CREATE MACRO word_similarities(
    pairs, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL,
    counts := NULL
) AS TABLE
FROM lx_pair_scores(pairs, 'word', measure, senses, lx_scoring(pos, ic, lexicon, other_lexicon, counts));

-- word_similarities for a table of synset names.
-- FROM synset_similarities('my_pairs', measure := 'wup');
CREATE MACRO synset_similarities(pairs, measure := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL) AS TABLE
FROM lx_pair_scores(pairs, 'synset', measure, NULL, lx_scoring(NULL, ic, lexicon, other_lexicon));

-- The similarity of each word of a list to each word of another, or of the same list: one row (word,
-- other_word, score) per pair that has a score. The options are those of word_similarity, which takes longer.
-- FROM similarity_matrix(['car', 'bus'], ['train', 'apple'], measure := 'lin');
CREATE MACRO similarity_matrix(
    words, other_words := NULL, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL,
    other_lexicon := NULL, counts := NULL
) AS TABLE
FROM lx_matrix(
    words, coalesce(other_words::VARCHAR[], words::VARCHAR[], []), 'word', measure, senses,
    lx_scoring(pos, ic, lexicon, other_lexicon, counts)
) AS lx_cell (word, other_word, score);

-- The k words most like a word, best first (word, score), leaving out its own inflections. They are the exact
-- best of the lexicon's lemmas, or of the list `among`. Ties go in alphabetical order. The other options are
-- those of word_similarity.
-- FROM nearest_words('blizzard', k := 5, measure := 'lin');
CREATE MACRO nearest_words(
    word, k := 10, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, counts := NULL,
    among := NULL
) AS TABLE
FROM lx_nearest(word, k, among, 'word', measure, senses, lx_scoring(pos, ic, lexicon, NULL, counts))
    AS lx_found (word, score);

-- The k synsets most like a synset, best first (synset, score). They are the exact best of the lexicon, or of
-- the list `among`. Ties go in alphabetical order. The other options are those of synset_similarity.
-- FROM nearest_synsets('dog.n.01', k := 5, measure := 'wup');
CREATE MACRO nearest_synsets(synset, k := 10, measure := NULL, ic := NULL, lexicon := NULL, among := NULL) AS TABLE
FROM lx_nearest(synset, k, among, 'synset', measure, NULL, lx_scoring(NULL, ic, lexicon)) AS lx_found (synset, score);

-- Why two words, or synsets, score as they do: one row per pair of their senses that has a score, best first.
-- With best senses the first row gives the word score. With weighted senses it is the mean of `score`, by
-- `weight`, within the best `pos`. The default blends senses, so it has one row, with the words' score, for their
-- likest senses. `subsumer` is the common ancestor that the score rests on, and `path_a` and `path_b` lead up to it;
-- `reason` says what links the two. The options are those of word_similarity.
-- FROM explain_similarity('brazil', 'pecan', measure := 'lin');
CREATE MACRO explain_similarity(
    a, b, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL,
    counts := NULL
) AS TABLE
FROM lx_explanation(a, b, measure, senses, lx_scoring(pos, ic, lexicon, other_lexicon, counts));
