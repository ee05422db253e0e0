-- The examples of each synset, with the sense if they are for only one.
SELECT synset_id, sense_id, example
FROM lx_examples
JOIN lx_synsets USING (synset_id)
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY synset_id, position;
