-- Removes what was derived from a lexicon.
DELETE FROM lx_portrait_features
WHERE portrait_id IN (SELECT portrait_id FROM lx_portraits WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_neighbours WHERE synset_id IN (SELECT synset_id FROM lx_synsets WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_gloss_words WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_word_vectors
WHERE word_id IN (SELECT feature_id FROM lx_features WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_word_portraits WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_portraits WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_features WHERE lexicon_id = $lexicon_id;
