-- Drafts a blend for each distinct set of several senses.
--
-- A sense's share is its tag count + 1, over that of the word's commonest sense. Weights are summed by the
-- square root of the share; reaches are discounted by share^0.25, and the best is kept.
CREATE OR REPLACE TEMP TABLE lx_meanings AS
SELECT form, pos, coalesce(node_id, synset_id) AS portrait_id, tag_count + 1 AS count, is_lemma
FROM lx_word_senses
WHERE lexicon_id = $lexicon_id;

CREATE OR REPLACE TEMP TABLE lx_readings AS
SELECT
    form,
    pos,
    sum(count)::DOUBLE AS total,
    max(count) AS most,
    bool_or(is_lemma) AS is_lemma,
    CASE WHEN min(portrait_id) = max(portrait_id) THEN min(portrait_id) END AS only_id,
    sum(hash(portrait_id, count)) AS signature
FROM lx_meanings
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE lx_blends AS
SELECT
    ((SELECT least(min(portrait_id), 0) FROM lx_portraits) - row_number() OVER (ORDER BY signature))::INTEGER
        AS blend_id,
    signature,
    unnest(min({form: form, pos: pos, most: most}))
FROM lx_readings
WHERE only_id IS NULL
GROUP BY signature;

CREATE OR REPLACE TEMP TABLE lx_drafts AS
WITH senses AS (
    SELECT blend_id, portrait_id, sqrt(count / most) AS share, pow(count / most, 0.25) AS discount
    FROM lx_blends
    JOIN lx_meanings USING (form, pos)
),
traits AS (
    FROM lx_kept
    UNION ALL
    SELECT portrait_id, unnest(features), unnest(traits)
    FROM lx_portraits
    SEMI JOIN senses USING (portrait_id)
)
SELECT
    blend_id AS portrait_id,
    feature_id,
    sum(share * lx_trait_weight(trait) / 255)::FLOAT AS weight,
    max(discount * lx_trait_reach(trait) / 255)::FLOAT AS reach,
    (lx_stronger_pole(lx_trait_pole(trait)) / 255)::FLOAT AS pole
FROM senses
JOIN traits USING (portrait_id)
GROUP BY ALL;
