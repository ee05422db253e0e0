-- Adds a shard's sentences.
INSERT INTO lx_sentences SELECT $corpus_id, sentence_id, document_id, tokens FROM lx_shard;
