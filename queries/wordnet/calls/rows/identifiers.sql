-- The synset of each id in the source.
SELECT identifier, synset_id
FROM lx_synsets
WHERE lexicon_id = $lexicon_id
ORDER BY identifier;
