-- The lexicon called $name, if there is one.
FROM lx_lexicons WHERE name = $name;
