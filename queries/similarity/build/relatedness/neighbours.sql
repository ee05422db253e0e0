-- Fills lx_neighbours. Up leads to a kind, a whole or a cause; across leads to a meaning of the same rank.
-- Directions and strong links are Hirst and St-Onge's (1998). A link counts from both ends even if the
-- source states only one, so that every measure is symmetric.
INSERT INTO lx_neighbours
WITH directed AS (
    SELECT
        source_id,
        target_id,
        CASE
            WHEN relation IN ('similar', 'also', 'antonym', 'attribute', 'pertainym', 'participle') THEN 0
            WHEN relation LIKE 'holo%' OR relation IN ('is_entailed_by', 'is_caused_by') THEN 1
            WHEN relation LIKE 'mero%' OR relation IN ('entails', 'causes') THEN -1
        END AS rise
    FROM lx_links
    WHERE rise IS NOT NULL OR relation = 'derivation'
    UNION ALL
    SELECT synset_id, parent_id, 1 FROM lx_taxonomy SEMI JOIN lx_own USING (synset_id)
),
lemmas AS (
    SELECT synset_id, '_' || word || '_' AS spelling FROM lx_senses WHERE lexicon_id = $lexicon_id
),
compounds AS (
    SELECT DISTINCT source_id, target_id
    FROM directed
    JOIN lemmas AS one ON one.synset_id = source_id
    JOIN lemmas AS other ON other.synset_id = target_id
    WHERE rise <> 0
        AND one.spelling <> other.spelling
        AND (contains(one.spelling, other.spelling) OR contains(other.spelling, one.spelling))
),
both_ways AS (
    SELECT
        unnest([source_id, target_id]) AS synset_id,
        unnest([target_id, source_id]) AS neighbour_id,
        unnest([rise, -rise]) AS rise,
        rise IS NOT DISTINCT FROM 0 OR compounds.source_id IS NOT NULL AS strong
    FROM directed
    LEFT JOIN compounds USING (source_id, target_id)
)
SELECT synset_id, neighbour_id, coalesce(['down', 'across', 'up'][rise + 2], 'kin'), bool_or(strong)
FROM both_ways
GROUP BY ALL
ORDER BY synset_id;
