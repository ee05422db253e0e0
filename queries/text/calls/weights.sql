-- The one row of weights.
FROM lx_text_weights;
