-- The one sense of each synset name, whether that name counts among words too, and its spelling.
SELECT
    lx_synset_names.name, pos, lx_pos_bit(pos), 1::DOUBLE, synset_id, node_id,
    lx_may_name_synset(lx_synset_names.name) AND NOT is_word, spelling
FROM lx_synset_names
JOIN lx_synsets USING (synset_id)
WHERE lx_synset_names.lexicon_id = $lexicon_id AND lx_synset_names.name BETWEEN $low AND $high
ORDER BY 1;
