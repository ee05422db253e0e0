-- The synset of each name or alias.
SELECT name, synset_id
FROM lx_synset_names
WHERE lexicon_id = $lexicon_id
ORDER BY name;
