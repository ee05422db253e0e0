-- Records the files that a corpus was read from.
INSERT INTO lx_corpus_files SELECT DISTINCT $corpus_id, name, checksum FROM lx_files_read;
