-- The vectors that the default, lesk, vector and hso compare. The first three macros each give one row per synset of
-- a table (lx_id) and feature.

-- One row per synset of the table and gloss that extends it, its own or a neighbour's.
CREATE MACRO lx_extended_glosses(lx_described) AS TABLE
SELECT lx_near.lx_id, lx_gloss.words, lx_gloss.lemmas
FROM (
    SELECT DISTINCT lx_each.lx_id, unnest([lx_each.lx_id, lx_link.neighbour_id]) AS neighbour_id
    FROM query_table(lx_described) AS lx_each
    LEFT JOIN lx_neighbours AS lx_link ON lx_each.lx_id = lx_link.synset_id
) AS lx_near
INNER JOIN lx_gloss_words AS lx_gloss ON lx_near.neighbour_id = lx_gloss.synset_id;

-- lesk: the distinct phrases of the extended gloss. Banerjee and Pedersen (2003) score a shared phrase of n words as
-- n^2. It holds n single words and n (n - 1) / 2 longer phrases, so a weight of 1 for the first and 2 for the second
-- sums to that.
CREATE MACRO lx_gloss_phrases(lx_described) AS TABLE
SELECT DISTINCT
    lx_phrases.lx_id,
    CASE len(lx_phrases.phrase) WHEN 1 THEN lx_phrases.phrase[1] ELSE (hash(lx_phrases.phrase) >> 1)::BIGINT END
        AS lx_feature,
    least(len(lx_phrases.phrase), 2)::INTEGER AS lx_value
FROM (
    SELECT
        lx_text.lx_id,
        unnest([[lx_lemma] FOR lx_lemma IN lx_text.lemmas] || flatten([
            [lx_text.words[lx_from:lx_to] FOR lx_to IN range(lx_from, least(lx_from + 7, len(lx_text.words)) + 1)]
            FOR lx_from IN range(1, len(lx_text.words) + 1)
        ])) AS phrase
    FROM lx_extended_glosses(lx_described) AS lx_text
) AS lx_phrases;

-- vector: the sum of the context vectors of the words in the extended gloss (Patwardhan and Pedersen 2006).
CREATE MACRO lx_gloss_contexts(lx_described) AS TABLE
SELECT lx_term.lx_id, lx_term.lx_feature, sum(lx_term.weight)::INTEGER AS lx_value
FROM (
    SELECT lx_used.lx_id, unnest(lx_vector.contexts) AS lx_feature, unnest(lx_vector.weights) AS weight
    FROM (
        SELECT lx_text.lx_id, unnest(lx_text.words || lx_text.lemmas) AS word_id
        FROM lx_extended_glosses(lx_described) AS lx_text
    ) AS lx_used
    INNER JOIN lx_word_vectors AS lx_vector ON lx_used.word_id = lx_vector.word_id
) AS lx_term
GROUP BY ALL;

-- hso: the synsets that can be walked to, with each way to get there. Two walks that end together make a path. A walk
-- goes up and then across; a hooked one goes across and then up. Its digits are: 1 if hooked or 2 if it is a strong
-- link; its steps across; its steps up.
CREATE MACRO lx_walks_from(lx_described) AS TABLE
WITH RECURSIVE lx_walk AS (
    SELECT lx_each.lx_id, lx_each.lx_id AS lx_feature, 0 AS kind, 0 AS across, 0 AS ups
    FROM query_table(lx_described) AS lx_each
    UNION
    SELECT
        lx_walk.lx_id,
        lx_link.neighbour_id,
        CASE
            WHEN lx_walk.across + lx_walk.ups = 0 AND lx_link.strong THEN 2
            WHEN lx_walk.across > 0 AND lx_link.direction = 'up' THEN 1
            ELSE 0
        END,
        lx_walk.across + (lx_link.direction = 'across')::INTEGER,
        lx_walk.ups + (lx_link.direction = 'up')::INTEGER
    FROM lx_walk
    INNER JOIN lx_neighbours AS lx_link ON lx_walk.lx_feature = lx_link.synset_id
    WHERE lx_walk.across + lx_walk.ups < 5 AND CASE lx_link.direction
        WHEN 'up' THEN lx_walk.across = 0 OR lx_walk.ups = 0 OR lx_walk.kind = 1
        -- A fifth step across is left to the other walk.
        WHEN 'across' THEN lx_walk.kind <> 1 AND lx_walk.across < 4
    END
)

SELECT lx_walk.lx_id, lx_walk.lx_feature, list(100 * lx_walk.kind + 10 * lx_walk.across + lx_walk.ups) AS lx_ways
FROM lx_walk
GROUP BY ALL;

-- The strength of the best path that a walk of one list makes with a walk of another (Hirst and St-Onge 1998): 16 for
-- one synset or a strong link, else 8 - links - turns. It is 0 past five links, or if a hooked walk is not all of it.
CREATE MACRO lx_path_strength(lx_ways, lx_other_ways) AS list_max([
    list_max([
        CASE
            WHEN least(lx_p, lx_q) = 0 AND (lx_p + lx_q = 0 OR lx_p + lx_q >= 200) THEN 16
            WHEN least(lx_p, lx_q) > 0 AND 1 IN (lx_p // 100, lx_q // 100) THEN 0
            WHEN lx_p % 10 + lx_q % 10 + lx_p % 100 // 10 + lx_q % 100 // 10 > 5 THEN 0
            ELSE 8 - (lx_p + lx_q) % 10 - (lx_p + lx_q) % 100 // 10
                - (sign(lx_p % 10) + sign((lx_p + lx_q) % 100 // 10) + sign(lx_q % 10) - 1)
        END
        FOR lx_q IN lx_other_ways
    ])
    FOR lx_p IN lx_ways
]);

-- Whether words are compared by the stored blends of their senses' vectors, rather than sense by sense.
CREATE MACRO lx_blends(lx_measure, lx_senses) AS coalesce(lx_measure, 'default') = 'default' AND lx_senses IS NULL;

-- The vectors of a table of words, given a table of their senses. lx_classes has a bit for each of the word's parts of
-- speech, and lx_bloom is a Bloom filter of the features. A blend's weight is its part of speech's prominence.
CREATE MACRO lx_feature_vectors(lx_asked, lx_meant, lx_kind, lx_measure, lx_senses) AS TABLE
WITH lx_blended AS (
    SELECT
        lx_word.lx_text, lx_word.lx_is_first, lx_word.lx_is_second, lx_pos_bit(lx_form.pos) AS lx_class,
        lx_form.parts AS lx_classes,
        CASE WHEN lx_word.lx_letter IS NULL THEN lx_form.prominence::DOUBLE ELSE 1 END AS lx_weight,
        lx_form.vector_id AS lx_id,
        lx_form.vector_id AS lx_node_id
    FROM query_table(lx_asked) AS lx_word
    INNER JOIN lx_form_vectors AS lx_form ON lx_word.lx_form_id = lx_form.form_id
    WHERE lx_form.pos = coalesce(lx_word.lx_letter, lx_form.pos)
),

lx_described AS (
    FROM lx_blended WHERE lx_kind = 'word' AND lx_blends(lx_measure, lx_senses)
    UNION ALL BY NAME
    SELECT
        lx_text, lx_is_first, lx_is_second, lx_class, lx_weight, lx_id,
        -- A synset that borrows a node is described by that node.
        coalesce(lx_node_id, lx_id) AS lx_node_id,
        bit_or(lx_class) OVER (PARTITION BY lx_text, lx_is_first) AS lx_classes
    FROM query_table(lx_meant) AS lx_sense
    WHERE lx_is_named OR NOT (lx_kind = 'word' AND lx_blends(lx_measure, lx_senses))
),

lx_for_lesk AS (SELECT DISTINCT lx_node_id AS lx_id FROM lx_described WHERE lx_measure = 'lesk'),

lx_for_vector AS (SELECT DISTINCT lx_node_id AS lx_id FROM lx_described WHERE lx_measure = 'vector'),

lx_for_hso AS (SELECT DISTINCT lx_node_id AS lx_id FROM lx_described WHERE lx_measure = 'hso'),

lx_worked_out AS (
    SELECT
        lx_id,
        list(lx_feature) AS lx_features,
        list(lx_value) AS lx_values,
        list(lx_ways) AS lx_walks,
        sum(lx_value::BIGINT * lx_value)::DOUBLE AS lx_square,
        bitstring_agg(lx_feature & 32767, 0, 32767) AS lx_bloom,
        32767 AS lx_mask
    FROM (
        FROM lx_gloss_phrases('lx_for_lesk')
        UNION ALL BY NAME
        FROM lx_gloss_contexts('lx_for_vector')
        UNION ALL BY NAME
        FROM lx_walks_from('lx_for_hso') WHERE lx_measure = 'hso'
    ) AS lx_each
    GROUP BY lx_id
)

SELECT
    lx_sense.*,
    lx_stored.features AS lx_features,
    lx_stored.weights AS lx_values,
    lx_stored.proximities AS lx_proximities,
    lx_stored.polarities AS lx_polarities,
    lx_stored.square AS lx_square,
    lx_stored.bloom::BIT AS lx_bloom,
    511 AS lx_mask
FROM (FROM lx_described WHERE lx_measure = 'default') AS lx_sense
INNER JOIN lx_default_vectors AS lx_stored ON lx_sense.lx_node_id = lx_stored.vector_id
UNION ALL BY NAME
SELECT lx_sense.*, lx_worked_out.* EXCLUDE (lx_id)
FROM (FROM lx_described WHERE lx_measure <> 'default') AS lx_sense
LEFT JOIN lx_worked_out ON lx_sense.lx_node_id = lx_worked_out.lx_id;
