-- The forms of a corpus in the order of their ids, each with the word that it is counted as.
SELECT forms.* EXCLUDE (corpus_id, form_id, folded, word_id, count), lx_words.word AS counted
FROM lx_corpus_forms AS forms LEFT JOIN lx_words USING (corpus_id, word_id)
WHERE corpus_id = $corpus_id
ORDER BY form_id;
