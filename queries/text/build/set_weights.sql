-- Replaces the weights with the one row of lx_new_weights.
DELETE FROM lx_text_weights;
INSERT INTO lx_text_weights BY NAME FROM lx_new_weights;
