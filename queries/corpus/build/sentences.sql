-- Adds a piece's sentences and tokens.
INSERT INTO lx_sentences BY NAME SELECT $corpus_id AS corpus_id, * FROM lx_new_sentences;
INSERT INTO lx_tokens BY NAME SELECT $corpus_id AS corpus_id, * FROM lx_new_tokens;
