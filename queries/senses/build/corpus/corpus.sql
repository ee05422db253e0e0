-- The corpus to tag, and the lexicon whose tagger does it: (corpus_id, name, has_text, lexicon_id).
SELECT corpus_id, name, list_contains(layers, 'written'), lx_tagger_id($lexicon::VARCHAR)
FROM (SELECT lx_text_corpus_id($corpus::VARCHAR) AS corpus_id) LEFT JOIN lx_corpora USING (corpus_id);
