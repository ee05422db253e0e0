-- One row per file that is already in a corpus.
SELECT name, checksum FROM lx_corpus_files WHERE corpus_id = $corpus_id;
