-- Replaces the weights of $lexicon_id with the one row of lx_new_weights.
DELETE FROM lx_text_weights WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_text_weights BY NAME SELECT $lexicon_id AS lexicon_id, true AS fitted, * FROM lx_new_weights;
