-- Fills lx_word_portraits. A part of speech's prominence is (its count / the commonest one's)^0.15.
INSERT INTO lx_word_portraits
WITH forms AS (
    SELECT
        form,
        row_number() OVER (ORDER BY form) AS form_id,
        max(total) AS commonest,
        bit_or(1 << instr('nvarcptxu', pos)) AS parts,
        bool_or(is_lemma) AS is_any_lemma
    FROM lx_readings
    GROUP BY form
)
SELECT
    $lexicon_id, form, pos, form_id, coalesce(only_id, blend_id), pow(total / commonest, 0.15),
    square, parts, is_lemma, is_any_lemma
FROM lx_readings
JOIN forms USING (form)
LEFT JOIN (SELECT signature, blend_id FROM lx_blends) USING (signature)
JOIN lx_portraits ON portrait_id = coalesce(only_id, blend_id)
ORDER BY form_id;
