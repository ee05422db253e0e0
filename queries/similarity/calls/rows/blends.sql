-- The default measure's vector for each form and part of speech.
SELECT form, pos, lx_pos_bit(pos), prominence::DOUBLE, vector_id, parts
FROM lx_form_vectors
WHERE lexicon_id = $lexicon_id AND form BETWEEN $low AND $high
ORDER BY form;
