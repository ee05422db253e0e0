-- The id of a corpus and its number of sentences, or the error that `association` gives for these options.
SELECT corpus_id, sentences
FROM (VALUES (lx_corpus_for($corpus, $context, $width, $measure, NULL))) AS chosen (corpus_id)
LEFT JOIN lx_corpora USING (corpus_id);
