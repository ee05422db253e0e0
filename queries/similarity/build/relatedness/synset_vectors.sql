-- The features of each synset, as lx_drafts(vector_id, feature_id, weight, proximity, polarity).
--
-- A synset is described by the synsets above it, its lemmas and the words of its definition.
CREATE OR REPLACE TEMP TABLE lx_descriptions AS
WITH mentions AS MATERIALIZED (
    SELECT synset_id, ancestor_id AS feature_id, pow(0.8, distance)::FLOAT AS strength FROM lx_above
    UNION ALL
    SELECT synset_id, feature_id, 1 FROM lx_lemma_words
    UNION ALL
    -- A definition says what kind of thing it is first, and the details later.
    SELECT synset_id, feature_id, pow(0.85, place)::FLOAT
    FROM lx_definition_words
    WHERE NOT denied
),
rarities AS (
    SELECT feature_id, lx_rarity(count(*), (SELECT count(*) FROM lx_own))::FLOAT AS rarity
    FROM mentions
    GROUP BY ALL
)
SELECT
    synset_id,
    feature_id,
    strength * rarity AS weight,
    CASE WHEN feature_id = synset_id THEN 1 WHEN feature_id >= 0 THEN strength * sqrt(sqrt(rarity)) ELSE 0 END::FLOAT
        AS proximity
FROM mentions
JOIN rarities USING (feature_id)
WHERE strength > 0.15;

CREATE OR REPLACE TEMP TABLE lx_drafts AS
WITH kin AS (
    SELECT synset_id, kin_id, 0.7 / sqrt(count(*) OVER (PARTITION BY synset_id)) AS share FROM lx_kin
),
neighbours AS (
    SELECT synset_id, ancestor_id AS neighbour_id, 0.5 / sqrt(count(*) OVER (PARTITION BY synset_id)) AS share
    FROM lx_above
    WHERE distance = 1
    UNION ALL
    SELECT ancestor_id, synset_id, 0.5 / sqrt(count(*) OVER (PARTITION BY ancestor_id))
    FROM lx_above
    WHERE distance = 1
),
lemmas AS (
    FROM lx_descriptions SEMI JOIN lx_lemma_words USING (synset_id, feature_id)
),
-- A synset is on one side of a contrast if it has the antonym, or if a synset next to it has.
sides AS (
    SELECT synset_id, ancestor_id AS side_id, pow(0.9, distance) AS sureness
    FROM lx_above
    JOIN lx_own USING (synset_id)
    WHERE distance <= 1 OR pos IN ('a', 'r')
    UNION ALL
    SELECT synset_id, kin_id, 0.9 FROM lx_kin WHERE keeps_side
),
polarities AS (
    SELECT feature_id, unnest([plus, minus]) AS side_id, unnest([1, -1]) AS sign FROM lx_contrasts
),
parts AS (
    SELECT synset_id, feature_id, weight, proximity, 0::FLOAT AS polarity FROM lx_descriptions
    UNION ALL
    SELECT kin.synset_id, feature_id, share * weight, 0, 0
    FROM kin
    JOIN lx_descriptions ON lx_descriptions.synset_id = kin_id
    UNION ALL
    SELECT neighbours.synset_id, feature_id, share * weight, 0, 0
    FROM neighbours
    JOIN lemmas ON lemmas.synset_id = neighbour_id
    UNION ALL
    SELECT synset_id, feature_id, 0, 0, sign * sureness FROM sides JOIN polarities USING (side_id)
)
SELECT
    synset_id AS vector_id,
    feature_id::INTEGER AS feature_id,
    sum(weight)::FLOAT AS weight,
    max(proximity) AS proximity,
    lx_surer_polarity(polarity)::FLOAT AS polarity
FROM parts
GROUP BY ALL;

-- One row per feature of each new vector, until they are stored.
CREATE OR REPLACE TEMP TABLE lx_kept (
    vector_id INTEGER, feature_id INTEGER, weight SMALLINT, proximity SMALLINT, polarity SMALLINT
);
