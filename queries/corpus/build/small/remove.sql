-- Removes the rows of some corpora, which are about to be put back. What depends on them stays.
DELETE FROM lx_corpora WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_corpus_files WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_corpus_lemmas WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_corpus_phrases WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_documents WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_words WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_sentences WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_ngrams WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_word_pairs WHERE corpus_id IN (SELECT unnest($ids));
DELETE FROM lx_long_sentences WHERE corpus_id IN (SELECT unnest($ids));
