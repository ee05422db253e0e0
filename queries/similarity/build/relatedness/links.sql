-- The links between a lexicon's synsets that vectors are made from, as temporary tables.
CREATE OR REPLACE TEMP TABLE lx_links AS
SELECT DISTINCT source_id, relation, target_id
FROM (
    SELECT source_id, relation, target_id FROM lx_synset_relations
    UNION ALL
    SELECT sources.synset_id, relation, targets.synset_id
    FROM lx_sense_relations
    JOIN lx_senses AS sources ON sources.sense_id = source_id
    JOIN lx_senses AS targets ON targets.sense_id = target_id
)
SEMI JOIN lx_own AS sources ON sources.synset_id = source_id
SEMI JOIN lx_own AS targets ON targets.synset_id = target_id
WHERE source_id <> target_id;

-- What stands in for a hypernym: a satellite's head, a head's "see also", a verb's group, and the
-- adjective or noun that a word pertains to.
CREATE OR REPLACE TEMP TABLE lx_heads AS
SELECT DISTINCT source_id AS synset_id, target_id AS head_id
FROM lx_links
JOIN lx_own AS sources ON sources.synset_id = source_id
JOIN lx_own AS targets ON targets.synset_id = target_id
WHERE relation = 'pertainym'
    OR (relation = 'similar' AND NOT targets.satellite)
    OR (relation = 'also' AND sources.pos = 'a');

CREATE OR REPLACE TEMP TABLE lx_above AS
SELECT synset_id, ancestor_id, min(distance) AS distance
FROM (
    SELECT synset_id, ancestor_id, distance FROM lx_closure SEMI JOIN lx_own USING (synset_id)
    UNION ALL
    SELECT synset_id, synset_id, 0 FROM lx_own
    UNION ALL
    SELECT synset_id, head_id, 1 FROM lx_heads
    UNION ALL
    SELECT near.synset_id, far.head_id, 2
    FROM lx_heads AS near
    JOIN lx_heads AS far ON far.synset_id = near.head_id
    SEMI JOIN (FROM lx_own WHERE satellite OR pos = 'r') AS dependents ON dependents.synset_id = near.synset_id
)
GROUP BY ALL;

-- The same meaning in another part of speech: decide and decision, hot and temperature.
CREATE OR REPLACE TEMP TABLE lx_kin AS
SELECT source_id AS synset_id, target_id AS kin_id, bool_or(relation <> 'attribute') AS keeps_side
FROM lx_links
WHERE relation IN ('derivation', 'pertainym', 'attribute', 'participle')
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE lx_contrasts AS
SELECT
    (SELECT coalesce(min(feature_id), 0) FROM lx_features) - row_number() OVER (ORDER BY plus, minus) AS feature_id,
    plus,
    minus
FROM (
    SELECT DISTINCT least(source_id, target_id) AS plus, greatest(source_id, target_id) AS minus
    FROM lx_links
    WHERE relation = 'antonym'
);

INSERT INTO lx_features
SELECT feature_id, $lexicon_id, 'contrast', one.name || ' and ' || other.name
FROM lx_contrasts
JOIN lx_own AS one ON one.synset_id = plus
JOIN lx_own AS other ON other.synset_id = minus;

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
