-- One row per row of a matrix: the words that were given, in order, else the corpus's, most frequent first.
WITH own AS (SELECT word_id, word AS lx_word FROM lx_words WHERE corpus_id = $corpus_id AND word_id > 1)
SELECT position, word, lx_word_id(word, $corpus_id) AS word_id FROM lx_given
UNION ALL
SELECT word_id, lx_word, word_id FROM lx_of_pos('own', $pos, $lexicon) WHERE $all_words
ORDER BY position;
