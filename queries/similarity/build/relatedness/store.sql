-- Stores the new vectors, by vector and by feature.
INSERT INTO lx_default_vectors
SELECT
    vector_id, $lexicon_id, list(feature_id), list(weight), list(proximity), list(polarity),
    sum(weight::INTEGER * weight), bitstring_agg(feature_id & 511, 0, 511)::BLOB
FROM lx_kept
GROUP BY vector_id
ORDER BY vector_id;

INSERT INTO lx_postings SELECT feature_id, vector_id, weight, proximity, polarity FROM lx_kept ORDER BY feature_id;

-- Fills lx_form_vectors. A part of speech's prominence is (its count / the commonest one's)^0.15.
INSERT INTO lx_form_vectors
WITH forms AS (
    SELECT
        form,
        max(total) AS commonest,
        bit_or(lx_pos_bit(pos)) AS parts,
        bool_or(is_lemma) AS is_any_lemma
    FROM lx_form_classes
    GROUP BY form
)
SELECT
    $lexicon_id, form, form_id, pos, coalesce(only_id, blend_id), pow(total / commonest, 0.15),
    square, parts, is_lemma, is_any_lemma
FROM lx_form_classes
JOIN forms USING (form)
LEFT JOIN (SELECT signature, blend_id FROM lx_blends) USING (signature)
JOIN lx_default_vectors ON vector_id = coalesce(only_id, blend_id)
ORDER BY form;

-- Frees the working tables.
DROP TABLE lx_own;
DROP TABLE lx_pieces;
DROP TABLE lx_piece_words;
DROP TABLE lx_definition_words;
DROP TABLE lx_lemma_words;
DROP TABLE lx_links;
DROP TABLE lx_heads;
DROP TABLE lx_above;
DROP TABLE lx_kin;
DROP TABLE lx_contrasts;
DROP TABLE lx_descriptions;
DROP TABLE lx_meanings;
DROP TABLE lx_form_classes;
DROP TABLE lx_blends;
DROP TABLE lx_drafts;
DROP TABLE lx_kept;

-- Gives the other lexicons that use this one's taxonomy, whose blends were made from the old vectors.
SELECT lexicon_id FROM lx_lexicons WHERE taxonomy_id = $lexicon_id AND lexicon_id <> $lexicon_id;
