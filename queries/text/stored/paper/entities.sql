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
        min(lx_mentions.place) AS place,
        lx_mentions.word,
        1 / count(*) OVER (PARTITION BY lx_mentions.pair, lx_mentions.class)
            / count(DISTINCT lx_mentions.class) OVER (PARTITION BY lx_mentions.pair) AS weight
    FROM lx_mentions
    GROUP BY lx_mentions.pair, lx_mentions.side, lx_mentions.class, lx_mentions.word
)

SELECT
    lx_one.* EXCLUDE (class),
    lx_twin.word AS match,
    lx_twin.place AS match_place,
    lx_twin.class AS relation,
    (lx_twin.word IS NOT NULL)::DOUBLE AS strength
FROM lx_entities AS lx_one
LEFT JOIN lx_entities AS lx_twin
    ON lx_twin.pair = lx_one.pair AND lx_twin.side = 3 - lx_one.side
    AND lx_twin.class = lx_one.class AND lx_twin.word = lx_one.word;
