-- Whether a word occurs in a corpus.
SELECT lx_word_id($word, lx_corpus_id($corpus)) IS NOT NULL;
