-- One row per (synset_id, parent_id) of lexicon $lexicon_id, cycles included. A hyponym link counts only
-- for a child that names no parent itself, since sources that give both directions do not always agree.
WITH links AS (
    SELECT source_id, relation, target_id
    FROM lx_synset_relations
    JOIN lx_synsets AS sources ON sources.synset_id = source_id
    JOIN lx_synsets AS targets ON targets.synset_id = target_id
    WHERE sources.lexicon_id = $lexicon_id AND sources.pos = targets.pos
),
upward AS (
    SELECT source_id AS synset_id, target_id AS parent_id
    FROM links
    WHERE relation IN ('hypernym', 'instance_hypernym')
)
FROM upward
UNION
SELECT target_id, source_id
FROM links
ANTI JOIN upward ON synset_id = target_id
WHERE relation IN ('hyponym', 'instance_hyponym')
ORDER BY ALL;
