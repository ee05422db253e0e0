-- One row per row of a matrix: the words that were given, in order, else the corpus's, most frequent first.
SELECT position, word, lx_word_id(word, lx_corpus_id($corpus)) AS word_id FROM lx_given
UNION ALL
SELECT listed.rank, listed.word, word_id
FROM frequencies(corpus := $corpus, within := $within, pos := $pos, stop_words := $stop_words, lexicon := $lexicon) AS listed
JOIN lx_words ON corpus_id = lx_corpus_id($corpus) AND lx_words.word = listed.word
WHERE $all_words
ORDER BY position;
