-- The fields of each synset's Senses, in the order of its members.
SELECT synset_id, sense_id, word, lemma, sense_key, sense_number, tag_count, adjposition, identifier
FROM lx_senses
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY synset_id, sense_id;
