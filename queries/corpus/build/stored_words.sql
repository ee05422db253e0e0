-- The words of a corpus, in the order of their ids.
SELECT word FROM lx_words WHERE corpus_id = $corpus_id ORDER BY word_id;
