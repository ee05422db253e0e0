-- Records where the commonness of $lexicon_id's forms came from; $source is NULL if from nowhere.
DELETE FROM lx_text_frequencies WHERE lexicon_id = $lexicon_id;
INSERT INTO lx_text_frequencies SELECT $lexicon_id, $source, $licence WHERE $source IS NOT NULL;
