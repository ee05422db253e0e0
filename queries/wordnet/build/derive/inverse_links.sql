-- Adds the missing direction of each link in lx_taxonomy, so that hyponyms and hypernyms mirror each other.
INSERT INTO lx_synset_relations
WITH inverses (relation, inverse, upward) AS (VALUES
    ('hypernym', 'hyponym', true), ('instance_hypernym', 'instance_hyponym', true),
    ('hyponym', 'hypernym', false), ('instance_hyponym', 'instance_hypernym', false)
),
stated AS (
    SELECT
        source_id, target_id, inverse, upward,
        CASE WHEN upward THEN source_id ELSE target_id END AS synset_id,
        CASE WHEN upward THEN target_id ELSE source_id END AS parent_id
    FROM lx_synset_relations
    JOIN inverses USING (relation)
    WHERE source_id IN (SELECT synset_id FROM lx_synsets WHERE lexicon_id = $lexicon_id)
)
SELECT min(target_id), min(inverse), min(source_id), true, NULL
FROM stated
SEMI JOIN lx_taxonomy USING (synset_id, parent_id)
GROUP BY synset_id, parent_id
HAVING min(upward) = max(upward)
ORDER BY ALL;
