-- One row per synset of the table (synset_id) and gloss that extends it, its own or a neighbour's:
-- synset_id, words, lemmas.
CREATE MACRO lx_extended_glosses(lx_wanted) AS TABLE
SELECT lx_near.synset_id, lx_gloss.words, lx_gloss.lemmas
FROM (
    SELECT DISTINCT lx_each.synset_id, unnest([lx_each.synset_id, lx_link.neighbour_id]) AS neighbour_id
    FROM query_table(lx_wanted) AS lx_each
    LEFT JOIN lx_neighbours AS lx_link ON lx_link.synset_id = lx_each.synset_id
) AS lx_near
JOIN lx_gloss_words AS lx_gloss ON lx_gloss.synset_id = lx_near.neighbour_id;

-- One row per distinct phrase in the extended gloss of each synset of the table (synset_id): synset_id,
-- feature_id, trait. Banerjee and Pedersen (2003) score a shared phrase of n words as n^2. It holds n single
-- words and n (n - 1) / 2 longer phrases, so a trait of 1 for the first and 2 for the second sums to that.
CREATE MACRO lx_lesk_traits(lx_wanted) AS TABLE
SELECT DISTINCT
    lx_phrases.synset_id,
    CASE len(lx_phrases.phrase) WHEN 1 THEN lx_phrases.phrase[1] ELSE (hash(lx_phrases.phrase) >> 1)::BIGINT END
        AS feature_id,
    least(len(lx_phrases.phrase), 2)::INTEGER AS trait
FROM (
    SELECT
        lx_text.synset_id,
        unnest([[lx_lemma] FOR lx_lemma IN lx_text.lemmas] || flatten([
            [lx_text.words[lx_from:lx_to] FOR lx_to IN range(lx_from, least(lx_from + 7, len(lx_text.words)) + 1)]
            FOR lx_from IN range(1, len(lx_text.words) + 1)
        ])) AS phrase
    FROM lx_extended_glosses(lx_wanted) AS lx_text
) AS lx_phrases;

-- One row per dimension of the gloss vector of each synset of the table (synset_id): synset_id, feature_id,
-- trait, and square, the vector's squared length. It is the sum of the vectors of the words in the extended
-- gloss (Patwardhan and Pedersen 2006).
CREATE MACRO lx_vector_traits(lx_wanted) AS TABLE
WITH lx_sums AS (
    SELECT lx_term.synset_id, lx_term.feature_id, sum(lx_term.weight)::INTEGER AS trait
    FROM (
        SELECT lx_used.synset_id, unnest(lx_vector.contexts) AS feature_id, unnest(lx_vector.weights) AS weight
        FROM (
            SELECT lx_text.synset_id, unnest(lx_text.words || lx_text.lemmas) AS word_id
            FROM lx_extended_glosses(lx_wanted) AS lx_text
        ) AS lx_used
        JOIN lx_word_vectors AS lx_vector ON lx_vector.word_id = lx_used.word_id
    ) AS lx_term
    GROUP BY ALL
)
SELECT lx_sums.*, lx_lengths.square
FROM lx_sums
JOIN (
    SELECT lx_sums.synset_id, sum(lx_sums.trait::BIGINT * lx_sums.trait)::DOUBLE AS square FROM lx_sums GROUP BY ALL
) AS lx_lengths ON lx_lengths.synset_id = lx_sums.synset_id;
