-- One row per distinct chunk, in order, with its words.
SELECT lx_chunk_words(chunk, $tokenized, $fold_case, $punctuation) AS words FROM lx_distinct;
