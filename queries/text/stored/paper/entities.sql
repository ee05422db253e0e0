-- The paper's class for one of spaCy's entity labels; NULL for those outside its seven.
CREATE MACRO lx_text_entity_class(lx_label) AS CASE
    WHEN lx_label IN ('GPE', 'LOC', 'FAC') THEN 'location'
    WHEN lx_label = 'ORG' THEN 'organization'
    WHEN lx_label IN ('PERSON', 'DATE', 'TIME', 'MONEY', 'PERCENT') THEN lower(lx_label)
END;

-- Named-entity overlap (equation 9): one row per distinct entity of either text. The score is the mean, over
-- the classes that either text has, of 2 |shared| / (|first's| + |second's|). Case and 'the' are ignored.
CREATE MACRO lx_entity_matches(lx_texts) AS TABLE
WITH lx_mentions AS (
    SELECT
        lx_word.pair,
        lx_word.side,
        lx_word.entity_start AS place,
        lx_text_entity_class(lx_word.entity) AS class,
        regexp_replace(string_agg(lower(lx_word.word), ' ' ORDER BY lx_word.place), '^the ', '') AS word
    FROM lx_text_parsed_words(lx_texts, 'entities') AS lx_word
    WHERE lx_text_entity_class(lx_word.entity) IS NOT NULL
    GROUP BY lx_word.pair, lx_word.side, lx_word.entity_start, lx_word.entity
),

lx_entities AS MATERIALIZED (
    SELECT
        lx_mentions.pair,
        lx_mentions.side,
        lx_mentions.class,
        lx_mentions.word,
        min(lx_mentions.place) AS place,
        1 / count(*) OVER (PARTITION BY lx_mentions.pair, lx_mentions.class)
            / count(DISTINCT lx_mentions.class) OVER (PARTITION BY lx_mentions.pair) AS weight
    FROM lx_mentions
    GROUP BY lx_mentions.pair, lx_mentions.side, lx_mentions.class, lx_mentions.word
),

lx_links AS (
    SELECT
        lx_one.pair,
        lx_one.side,
        lx_one.place,
        lx_other.place AS match_place,
        lx_other.word AS match,
        lx_one.class AS relation,
        1::DOUBLE AS strength
    FROM lx_entities AS lx_one
    JOIN lx_entities AS lx_other
        ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side
        AND lx_other.class = lx_one.class AND lx_other.word = lx_one.word
)

FROM lx_text_best_links('lx_entities', 'lx_links');
