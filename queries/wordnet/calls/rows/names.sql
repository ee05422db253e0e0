-- The synsets of each lx_synset_key, with the spelling that each needs.
SELECT name, synset_id, spelling
FROM lx_synset_names
WHERE lexicon_id = $lexicon_id
ORDER BY name;
