-- Fills lx_closure by a breadth-first walk up from every node. The key keeps one row per node and
-- ancestor, so the work grows with the links and not with the paths.
INSERT INTO lx_closure
WITH RECURSIVE reached (synset_id, ancestor_id, distance) USING KEY (synset_id, ancestor_id, min(distance)) AS (
    SELECT synset_id, synset_id, 0 FROM lx_synsets WHERE lexicon_id = $lexicon_id
    UNION
    SELECT reached.synset_id, parent_id, distance + 1
    FROM reached
    JOIN lx_taxonomy ON lx_taxonomy.synset_id = ancestor_id
)
FROM reached ORDER BY synset_id, distance, ancestor_id;
