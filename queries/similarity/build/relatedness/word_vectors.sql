-- Fills lx_word_vectors. A context's weight is the number of glosses that hold both words, times its rarity
-- squared; a word keeps its 16 weightiest. A gloss is a synset's lemmas and definition, up to 50 words.
INSERT INTO lx_word_vectors
WITH mentions AS MATERIALIZED (
    SELECT synset_id, unnest(list_distinct(words[:40] || list_sort(lemmas)[:10])) AS word_id
    FROM lx_gloss_words
    WHERE lexicon_id = $lexicon_id
),
rarities AS (
    SELECT word_id, lx_rarity(count(*), (SELECT count(*) FROM lx_own)) AS rarity FROM mentions GROUP BY ALL
),
counts AS (
    SELECT one.word_id, other.word_id AS context_id, count(*) AS count
    FROM mentions AS one
    JOIN mentions AS other USING (synset_id)
    GROUP BY ALL
),
-- The weight and the id share one integer, so that ties are broken the same way each time.
weightiest AS (
    SELECT counts.word_id, max(((1000 * count * rarity * rarity + 1)::BIGINT << 32) - context_id, 16) AS ranked
    FROM counts
    JOIN rarities ON rarities.word_id = context_id
    GROUP BY ALL
),
lengths AS (
    SELECT word_id, ranked, sqrt(list_sum([pow(entry >> 32, 2) FOR entry IN ranked])) AS length FROM weightiest
)
SELECT
    word_id,
    [-(entry & 4294967295) FOR entry IN ranked],
    [ceil(1000 * rarity * (entry >> 32) / length) FOR entry IN ranked]
FROM lengths
JOIN rarities USING (word_id)
ORDER BY word_id;
