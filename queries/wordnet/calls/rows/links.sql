-- The links of each synset in the source's order. A borrower also has those of its nodes, where each node is shown
-- by the borrower's own synsets, or by the lender's if it has none.
WITH shown AS (
    SELECT nodes.synset_id AS node_id, coalesce(own.synset_id, nodes.synset_id) AS synset_id
    FROM lx_synsets AS nodes
    LEFT JOIN lx_synsets AS own ON own.node_id = nodes.synset_id AND own.lexicon_id = $lexicon_id
    WHERE nodes.lexicon_id = $taxonomy_id AND $taxonomy_id <> $lexicon_id
)
SELECT source_id, relation, target_id
FROM (
    SELECT source_id, relation, target_id, lx_synset_relations.rowid AS place
    FROM lx_synset_relations
    SEMI JOIN lx_synsets ON synset_id = source_id AND lexicon_id = $lexicon_id
    UNION ALL
    SELECT source.synset_id, relation, target.synset_id, lx_synset_relations.rowid
    FROM lx_synset_relations
    JOIN shown AS source ON source.node_id = source_id
    JOIN shown AS target ON target.node_id = target_id
)
ORDER BY source_id, place, target_id;
