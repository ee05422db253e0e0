-- Removes what was derived from a lexicon.
DELETE FROM lx_postings
WHERE vector_id IN (SELECT vector_id FROM lx_default_vectors WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_neighbours WHERE synset_id IN (SELECT synset_id FROM lx_synsets WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_gloss_words WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_word_vectors
WHERE word_id IN (SELECT feature_id FROM lx_features WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_form_vectors WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_default_vectors WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_features WHERE lexicon_id = $lexicon_id;

-- Fills lx_gloss_words, and lx_features with the words of glosses and lemmas.
-- A synset that borrows a node is described by that node, so only the others are read.
CREATE OR REPLACE TEMP TABLE lx_own AS
SELECT synset_id, name, pos, satellite, definition
FROM lx_synsets
WHERE lexicon_id = $lexicon_id AND coalesce(node_id, synset_id) = synset_id;

CREATE OR REPLACE TEMP TABLE lx_pieces AS
WITH split AS (
    SELECT synset_id, string_split(lower(definition), ' ') AS pieces FROM lx_own
)
SELECT synset_id, unnest(pieces) AS piece, generate_subscripts(pieces, 1) AS place FROM split;

-- Patterns and morphology run on the distinct pieces only.
CREATE OR REPLACE TEMP TABLE lx_piece_words AS
WITH tokens AS (
    SELECT piece, lx_plain_words(piece) AS tokens
    FROM (SELECT DISTINCT piece FROM lx_pieces)
),
parts AS (
    SELECT piece, unnest(tokens) AS token, generate_subscripts(tokens, 1) AS part FROM tokens
)
SELECT piece, part, coalesce(base, token) AS word
FROM parts
LEFT JOIN (FROM lx_forms WHERE lexicon_id = $lexicon_id AND rank = 1) ON form = token
WHERE token NOT IN (FROM lx_function_words)
    -- The lexicographers' own idiom, and what is left of "e.g."
    AND token NOT IN ('especially', 'usually', 'used', 'etc', 'e', 'g');

INSERT INTO lx_features
SELECT
    (SELECT coalesce(min(feature_id), 0) FROM lx_features) - row_number() OVER (ORDER BY word),
    $lexicon_id, 'word', word
FROM (SELECT word FROM lx_piece_words UNION SELECT word FROM lx_senses SEMI JOIN lx_own USING (synset_id));

CREATE OR REPLACE TEMP TABLE lx_definition_words AS
WITH words AS (
    SELECT piece, part, feature_id
    FROM lx_piece_words
    JOIN lx_features ON label = word AND lexicon_id = $lexicon_id
),
-- "Lacking courage" does not describe something like courage.
denials AS (
    SELECT synset_id, place + step AS place
    FROM lx_pieces, (VALUES (1), (2), (3)) AS steps (step)
    WHERE piece IN ('not', 'no', 'without', 'lacking', 'lack', 'devoid', 'absence')
    GROUP BY ALL
)
SELECT
    lx_pieces.synset_id,
    row_number() OVER (PARTITION BY lx_pieces.synset_id ORDER BY lx_pieces.place, part) AS place,
    feature_id,
    denials.place IS NOT NULL AS denied
FROM lx_pieces
JOIN words USING (piece)
LEFT JOIN denials USING (synset_id, place);

CREATE OR REPLACE TEMP TABLE lx_lemma_words AS
SELECT DISTINCT synset_id, feature_id
FROM lx_senses
SEMI JOIN lx_own USING (synset_id)
JOIN lx_features ON label = word AND lx_features.lexicon_id = $lexicon_id;

INSERT INTO lx_gloss_words
WITH definitions AS (
    SELECT synset_id, list(feature_id ORDER BY place) AS words FROM lx_definition_words GROUP BY ALL
),
lemmas AS (
    SELECT synset_id, list(feature_id) AS words FROM lx_lemma_words GROUP BY ALL
)
SELECT synset_id, $lexicon_id, coalesce(definitions.words, []), coalesce(lemmas.words, [])
FROM lx_own
LEFT JOIN definitions USING (synset_id)
LEFT JOIN lemmas USING (synset_id)
ORDER BY synset_id;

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
