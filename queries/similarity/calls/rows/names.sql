-- The one sense of each synset name, and whether that name counts among words too.
SELECT lx_synset_names.name, pos, lx_pos_bit(pos), 1::DOUBLE, synset_id, node_id, lx_is_synset_name(lx_synset_names.name)
FROM lx_synset_names
JOIN lx_synsets USING (synset_id)
WHERE lx_synset_names.lexicon_id = $lexicon_id AND lx_synset_names.name BETWEEN $low AND $high
ORDER BY 1;
