-- How many staged links point at something that the lexicon lacks, and the first of them.
WITH dangling AS (
    FROM lx_new_synset_relations ANTI JOIN lx_new_synsets ON identifier = target
    UNION ALL
    SELECT links.*
    FROM lx_new_sense_relations AS links
    ANTI JOIN lx_new_senses AS senses ON senses.identifier = links.target
    ANTI JOIN lx_new_synsets AS synsets ON synsets.identifier = links.target
    UNION ALL
    SELECT senses.position, senses.identifier, 'synset', senses.synset, NULL
    FROM lx_new_senses AS senses
    ANTI JOIN lx_new_synsets AS synsets ON synsets.identifier = senses.synset
)
SELECT count(*), min(concat_ws(' ', source, relation, target)) FROM dangling;
