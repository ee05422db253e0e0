-- One row per (synset_id, parent_id) of lexicon $lexicon_id, cycles included. A link may be stated either way, but a
-- hyponym link yields to hypernym links that lead the other way, as one of WordNet 3.0's does.
WITH RECURSIVE links AS (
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
),
downward (synset_id, parent_id) AS (
    SELECT target_id, source_id FROM links WHERE relation IN ('hyponym', 'instance_hyponym')
    EXCEPT
    FROM upward
),
above (start, ancestor_id) AS (
    FROM upward WHERE synset_id IN (SELECT parent_id FROM downward)
    UNION
    SELECT start, parent_id FROM above JOIN upward ON synset_id = ancestor_id
)
FROM upward
UNION
(FROM downward EXCEPT SELECT ancestor_id, start FROM above)
ORDER BY ALL;
