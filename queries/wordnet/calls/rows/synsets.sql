-- The fields of a Synset, by id. As in every query of this folder, rows are sorted by their first column.
SELECT synset_id, lexicon_id, name, pos, definition, satellite, lexfile, identifier, byte_offset, ili
FROM lx_synsets
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY synset_id;
