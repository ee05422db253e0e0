-- The links of each sense: to a member of a synset or, where that is NULL, to the synset.
SELECT source_id, relation, synset_id, member_number
FROM (
    SELECT source_id, relation, synset_id, member_number, lexicon_id, lx_sense_relations.rowid AS place
    FROM lx_sense_relations
    JOIN lx_senses ON sense_id = target_id
    UNION ALL
    SELECT source_id, relation, synset_id, NULL, lexicon_id, lx_sense_synset_relations.rowid
    FROM lx_sense_synset_relations
    JOIN lx_synsets ON synset_id = target_id
)
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY source_id, place;
