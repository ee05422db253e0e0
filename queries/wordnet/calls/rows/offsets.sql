-- The synsets at each offset.
SELECT byte_offset, pos, synset_id
FROM lx_synsets
WHERE lexicon_id = $lexicon_id AND byte_offset IS NOT NULL
ORDER BY byte_offset, synset_id;
