-- The lemmas of each form, likeliest first.
SELECT form, pos, base
FROM lx_forms
WHERE lexicon_id = $lexicon_id
ORDER BY form, rank;
