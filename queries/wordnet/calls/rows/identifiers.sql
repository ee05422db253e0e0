-- The synset of each id in the source.
SELECT identifier, synset_id
FROM lx_synsets
WHERE lexicon_id = $lexicon_id AND ($keys IS NULL OR identifier IN $keys)
ORDER BY identifier;
