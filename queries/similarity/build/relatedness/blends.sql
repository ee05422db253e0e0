-- Drafts a blend for each distinct set of several senses.
--
-- A sense's share is its tag count + 1, over that of the word's commonest sense. Weights are summed by the
-- square root of the share; proximities are discounted by share^0.25, and the best is kept.
CREATE OR REPLACE TEMP TABLE lx_meanings AS
SELECT form, form_id, pos, coalesce(node_id, synset_id) AS vector_id, tag_count + 1 AS count, is_lemma
FROM lx_word_senses
WHERE lexicon_id = $lexicon_id;

CREATE OR REPLACE TEMP TABLE lx_form_classes AS
SELECT
    form,
    form_id,
    pos,
    sum(count)::DOUBLE AS total,
    max(count) AS most,
    bool_or(is_lemma) AS is_lemma,
    CASE WHEN min(vector_id) = max(vector_id) THEN min(vector_id) END AS only_id,
    sum(hash(vector_id, count)) AS signature
FROM lx_meanings
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE lx_blends AS
SELECT
    ((SELECT least(min(vector_id), 0) FROM lx_default_vectors) - row_number() OVER (ORDER BY signature))::INTEGER
        AS blend_id,
    signature,
    unnest(min({form: form, pos: pos, most: most}))
FROM lx_form_classes
WHERE only_id IS NULL
GROUP BY signature;

CREATE OR REPLACE TEMP TABLE lx_drafts AS
WITH senses AS (
    SELECT blend_id, vector_id, sqrt(count / most) AS share, pow(count / most, 0.25) AS discount
    FROM lx_blends
    JOIN lx_meanings USING (form, pos)
),
features_held AS (
    FROM lx_kept
    UNION ALL
    SELECT vector_id, unnest(features), unnest(weights), unnest(proximities), unnest(polarities)
    FROM lx_default_vectors
    SEMI JOIN senses USING (vector_id)
)
SELECT
    blend_id AS vector_id,
    feature_id,
    sum(share * features_held.weight / 255)::FLOAT AS weight,
    max(discount * features_held.proximity / 255)::FLOAT AS proximity,
    (lx_surer_polarity(features_held.polarity) / 255)::FLOAT AS polarity
FROM senses
JOIN features_held USING (vector_id)
GROUP BY ALL;
