-- One row per text of a piece, in order, with its chunks.
SELECT lx_chunks(text, $tokenized) AS chunks FROM lx_texts;
