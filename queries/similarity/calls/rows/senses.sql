-- The senses of each form, by the lexicon's own counts or a named set. This folder is read by core/memory.py.
SELECT form, pos, lx_pos_bit(pos), probability, synset_id, node_id
FROM lx_word_senses
WHERE lexicon_id = $lexicon_id AND $counts_id IS NULL AND form BETWEEN $low AND $high
UNION ALL
SELECT form, pos, lx_pos_bit(pos), probability, synset_id, node_id
FROM lx_counted_senses
WHERE counts_id = $counts_id AND form BETWEEN $low AND $high
ORDER BY form, synset_id;
