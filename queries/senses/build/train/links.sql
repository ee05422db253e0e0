-- One row per two synsets of the lexicon that any relation joins, each way round: (source_id, target_id).
-- Those of a lexicon that borrows its taxonomy are joined through their nodes.
WITH links AS (
    SELECT source_id, target_id FROM lx_synset_relations
    UNION
    SELECT one.synset_id, two.synset_id
    FROM lx_sense_relations JOIN lx_senses AS one ON one.sense_id = source_id JOIN lx_senses AS two ON two.sense_id = target_id
),
own AS (SELECT synset_id, coalesce(node_id, synset_id) AS node_id FROM lx_synsets WHERE lexicon_id = $lexicon_id)
SELECT DISTINCT unnest([one.synset_id, two.synset_id]) AS source_id, unnest([two.synset_id, one.synset_id]) AS target_id
FROM links JOIN own AS one ON one.node_id = links.source_id JOIN own AS two ON two.node_id = links.target_id;
