-- One row per part of a corpus, in a seeded random order: (part, words).
SELECT lx_part(sentence, corpus) AS part, sum(len(sentence.tokens))::BIGINT AS words
FROM lx.lx_sentences AS sentence JOIN lx.lx_corpora AS corpus USING (corpus_id)
WHERE corpus_id = $corpus_id
GROUP BY part
ORDER BY lx_shuffled($seed, part);
