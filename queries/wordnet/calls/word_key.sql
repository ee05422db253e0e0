-- The form in which a word is matched.
SELECT lx_word_key($word);
