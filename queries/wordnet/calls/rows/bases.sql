-- The lemmas of each form, likeliest first.
SELECT form, pos, base
FROM lx_forms
WHERE lexicon_id = $lexicon_id AND ($keys IS NULL OR form IN $keys)
ORDER BY form, rank;
