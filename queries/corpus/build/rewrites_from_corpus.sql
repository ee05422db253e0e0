-- Gives a part of a corpus the lemmas and phrases of the whole.
INSERT INTO lx_corpus_lemmas SELECT $corpus_id, form, lemma FROM lx_corpus_lemmas WHERE corpus_id = $whole;
INSERT INTO lx_corpus_phrases SELECT $corpus_id, phrase FROM lx_corpus_phrases WHERE corpus_id = $whole;
