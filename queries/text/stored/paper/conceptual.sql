-- Conceptual similarity (equations 1-3): one row per noun synset of the text that has more of them, or of
-- both if they have as many. Its strength is the greatest IC of an ancestor that it shares with any synset
-- of the other text, in nats, and `ceiling` is its own IC. That needs no pairs of synsets.
CREATE MACRO lx_conceptual_matches(lx_texts) AS TABLE
WITH lx_concepts AS (
    SELECT
        lx_word.pair,
        lx_word.side,
        lx_sense.node_id,
        min(lx_word.model_id) AS model_id,
        min(lx_word.place) AS place,
        count(*) OVER (PARTITION BY lx_word.pair, lx_word.side) AS own,
        count(*) OVER (PARTITION BY lx_word.pair) AS together
    FROM lx_text_content_words(lx_texts, 'conceptual') AS lx_word
    JOIN lx_word_senses AS lx_sense ON lx_sense.lexicon_id = lx_word.lexicon_id AND lx_sense.form = lx_word.word
    WHERE lx_sense.pos = 'n' AND lx_sense.node_id IS NOT NULL
    GROUP BY lx_word.pair, lx_word.side, lx_sense.node_id
),

lx_ancestors AS MATERIALIZED (
    SELECT lx_concepts.*, lx_closure.ancestor_id, lx_closure.distance, lx_ic.ic
    FROM lx_concepts
    JOIN lx_closure ON lx_closure.synset_id = lx_concepts.node_id
    JOIN lx_ic ON lx_ic.model_id = lx_concepts.model_id AND lx_ic.synset_id = lx_closure.ancestor_id
    WHERE lx_ic.ic IS NOT NULL
),

lx_nearest AS (
    SELECT
        lx_ancestors.pair,
        lx_ancestors.side,
        lx_ancestors.ancestor_id,
        min([lx_ancestors.distance, lx_ancestors.node_id, lx_ancestors.place]) AS nearest
    FROM lx_ancestors
    GROUP BY lx_ancestors.pair, lx_ancestors.side, lx_ancestors.ancestor_id
),

lx_best AS (
    SELECT
        lx_ancestors.pair,
        lx_ancestors.side,
        lx_ancestors.node_id,
        min(lx_ancestors.place) AS place,
        max(lx_ancestors.ic) AS ceiling,
        max({
            'ic': CASE WHEN lx_nearest.nearest IS NULL THEN -1 ELSE lx_ancestors.ic END,
            'nearness': -lx_ancestors.distance,
            'ancestor_id': lx_nearest.ancestor_id,
            'node_id': lx_nearest.nearest[2],
            'place': lx_nearest.nearest[3]
        }) AS best
    FROM lx_ancestors
    LEFT JOIN lx_nearest
        ON lx_nearest.pair = lx_ancestors.pair AND lx_nearest.side = 3 - lx_ancestors.side
        AND lx_nearest.ancestor_id = lx_ancestors.ancestor_id
    WHERE 2 * lx_ancestors.own >= lx_ancestors.together
    GROUP BY lx_ancestors.pair, lx_ancestors.side, lx_ancestors.node_id
)

SELECT
    lx_best.pair,
    lx_best.side,
    lx_best.place,
    lx_own.name AS word,
    1 / count(*) OVER (PARTITION BY lx_best.pair) AS weight,
    lx_theirs.name AS match,
    lx_best.best.place AS match_place,
    CASE WHEN lx_own.name = lx_theirs.name THEN 'same' ELSE 'under ' || lx_shared.name END AS relation,
    greatest(lx_best.best.ic, 0) AS strength,
    lx_best.ceiling
FROM lx_best
LEFT JOIN lx_synsets AS lx_own ON lx_own.synset_id = lx_best.node_id
LEFT JOIN lx_synsets AS lx_theirs ON lx_theirs.synset_id = lx_best.best.node_id
LEFT JOIN lx_synsets AS lx_shared ON lx_shared.synset_id = lx_best.best.ancestor_id;
