-- Stores those of lx_new_vectors (vector_id, vector, uses) that can decide something. The commonest come first, so
-- that a short text reads few blocks.
INSERT INTO lx_tagger_vectors
SELECT $lexicon_id, vector_id, vector
FROM lx_new_vectors
WHERE vector_id > 0 OR -vector_id IN (SELECT synset_id FROM lx_tagger_senses WHERE ambiguous)
ORDER BY uses DESC, vector_id;
