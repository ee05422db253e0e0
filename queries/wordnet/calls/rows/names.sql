-- The synset of each name or alias.
SELECT name, synset_id
FROM lx_synset_names
WHERE lexicon_id = $lexicon_id AND ($keys IS NULL OR name IN $keys)
ORDER BY name;
