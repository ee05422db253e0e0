-- One row per row of a matrix: the words that were given, in order, else the corpus's, most frequent first.
WITH lx_corpus AS (FROM lx_corpus_for($corpus, $context, $width)),
own AS (FROM lx_words SEMI JOIN lx_corpus USING (corpus_id) WHERE word_id > 1)
SELECT position, word, lx_word_id(word, (SELECT corpus_id FROM lx_corpus)) AS word_id FROM lx_given
UNION ALL
SELECT word_id, word, word_id FROM lx_of_pos('own', $pos, $lexicon) WHERE $all_words
ORDER BY position;
