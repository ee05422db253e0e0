-- Removes the running text of every corpus, and the names and metadata of its documents and files. Counts stay,
-- and so do the unordered words of very long sentences, without which pairs would not be exact.
DELETE FROM lx_sentences;
DELETE FROM lx_tokens;
DELETE FROM lx_corpus_forms;
DELETE FROM lx_documents;
DELETE FROM lx_document_meta;
DELETE FROM lx_corpus_files WHERE corpus_id IN (SELECT corpus_id FROM lx_corpora WHERE sentences IS NOT NULL);
UPDATE lx_corpora
SET settings = json_merge_patch(settings, '{"text_removed": true}'), layers = [], sense_lexicon = NULL
WHERE sentences IS NOT NULL;
