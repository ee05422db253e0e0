-- The rows of the view text_methods.
CREATE MACRO lx_text_methods() AS TABLE
FROM (
    VALUES
    ('alignment', false, 'The default: words weighted by rarity, matched through WordNet and by spelling'),
    ('conceptual', false, 'Mean IC that noun synsets share, in nats (Majumder, Pakray and Pinto, equations 1-3)'),
    ('idf', false, 'Jiang-Conrath similarity of words, weighted by idf (equations 4-8)'),
    ('entities', true, 'Overlap of named entities, class by class (equation 9)'),
    ('graph', true, 'Links between parse trees, weighted by IC or by trigram counts (section 3.4)'),
    ('combined', true, 'The mean of conceptual, idf, entities and graph')
) AS lx_rows (method, needs_parse, description);

-- One row per method of text similarity.
--   method: The name to give as `method`.
--   needs_parse: Whether it reads spaCy's tags, entities and parses.
--   description: What it compares.
CREATE VIEW text_methods AS FROM lx_text_methods();

-- The rows of a table of pairs, numbered from 1, with its parses if it has them. It refuses an unknown
-- method, and a table that lacks parses which the method needs.
CREATE MACRO lx_text_pairs(lx_table, lx_method) AS TABLE
WITH lx_no_parses AS (
    SELECT
        NULL::STRUCT(
            word VARCHAR, lemma VARCHAR, tag VARCHAR, head BIGINT, entity VARCHAR, entity_start BIGINT
        )[] AS parse_a,
        parse_a AS parse_b
    WHERE false
),

lx_counted AS (
    SELECT row_number() OVER () AS lx_number, lx_row.* FROM query_table(lx_table) AS lx_row
    UNION ALL BY NAME
    FROM lx_no_parses
),

lx_chosen AS (
    SELECT
        lx_choice('method', lx_method, list(lx_known.method)) AS method,
        bool_or(lx_known.method = lx_method AND lx_known.needs_parse) AS needs_parse
    FROM lx_text_methods() AS lx_known
)

SELECT
    lx_counted.lx_number AS pair,
    lx_counted.a::VARCHAR AS a,
    lx_counted.b::VARCHAR AS b,
    lx_counted.parse_a,
    lx_counted.parse_b
FROM lx_counted CROSS JOIN lx_chosen
WHERE CASE
    WHEN lx_counted.a IS NULL OR lx_counted.b IS NULL THEN true
    WHEN lx_chosen.needs_parse AND (lx_counted.parse_a IS NULL OR lx_counted.parse_b IS NULL) THEN error(
        'The method ''' || lx_method || ''' needs the columns parse_a and parse_b. Add them with `lexdb parse`.'
    )
    ELSE lx_chosen.method IS NOT NULL
END;

-- The matches of numbered pairs under one of the paper's methods, or under all four for 'combined'. There the
-- conceptual score is taken as a share of the most that it could be, and the methods that apply count equally.
CREATE MACRO lx_text_matches(lx_all_pairs, lx_method, lx_corpus, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_whole AS MATERIALIZED (
    FROM query_table(lx_all_pairs) AS lx_pair WHERE lx_pair.a IS NOT NULL AND lx_pair.b IS NOT NULL
),

lx_parts AS (
    SELECT
        'conceptual' AS method,
        lx_row.* EXCLUDE (ceiling) REPLACE (lx_row.strength / CASE
            WHEN lx_method = 'combined' THEN nullif(avg(lx_row.ceiling) OVER (PARTITION BY lx_row.pair), 0)
            ELSE 1
        END AS strength)
    FROM lx_conceptual_matches('lx_whole', lx_ic_name, lx_lexicon) AS lx_row
    WHERE lx_method IN ('conceptual', 'combined')
    UNION ALL
    SELECT 'idf', * FROM lx_idf_matches('lx_whole', lx_corpus, lx_ic_name, lx_lexicon)
    WHERE lx_method IN ('idf', 'combined')
    UNION ALL
    SELECT 'entities', * FROM lx_entity_matches('lx_whole')
    WHERE lx_method IN ('entities', 'combined')
    UNION ALL
    SELECT 'graph', * FROM lx_graph_matches('lx_whole', lx_corpus, lx_ic_name, lx_lexicon)
    WHERE lx_method IN ('graph', 'combined')
)

SELECT lx_parts.* REPLACE (
    lx_parts.weight / count(DISTINCT lx_parts.method) OVER (PARTITION BY lx_parts.pair) AS weight
)
FROM lx_parts
WHERE lx_parts.strength IS NOT NULL;

-- Why the pairs of a table got their scores under one of the paper's methods; see text_similarities for the
-- arguments. One row per word, synset or entity: its `pair`, the `method`, and the columns of text_alignment
-- up to `strength`. A pair's score is its sum of weight * strength.
-- Example: FROM text_matches('my_pairs', 'idf')
CREATE MACRO text_matches(pairs, method, corpus := NULL, ic := NULL, lexicon := NULL) AS TABLE
WITH lx_given_pairs AS (
    FROM lx_text_pairs(pairs, method)
    WHERE CASE
        WHEN method = 'alignment' THEN error('The default method is explained by text_alignment(a, b).')
        ELSE true
    END
)

SELECT
    lx_match.pair,
    lx_match.method,
    CASE WHEN lx_match.side = 1 THEN 'a' ELSE 'b' END AS side,
    lx_match.place AS position,
    lx_match.word,
    lx_match.weight,
    lx_match.match,
    lx_match.match_place AS match_position,
    lx_match.relation,
    lx_match.strength
FROM lx_text_matches('lx_given_pairs', method, corpus, ic, lexicon) AS lx_match
ORDER BY 1, 2, 3, 4, 5;

-- One row (pair, a, b, score) per row of a table with the columns a and b, in its order, under any of
-- text_methods. Those that need a parse also read the columns parse_a and parse_b, which `lexdb parse` adds.
-- `corpus` gives 'idf' its idf in place of WordNet's counts, and 'graph' its trigrams. `ic` names an IC model.
-- Example: FROM text_similarities('my_pairs', method := 'idf')
CREATE MACRO text_similarities(pairs, method := 'alignment', corpus := NULL, ic := NULL, lexicon := NULL) AS TABLE
WITH lx_given_pairs AS MATERIALIZED (FROM lx_text_pairs(pairs, method)),

lx_scores AS (
    SELECT lx_pair.pair, text_similarity(lx_pair.a, lx_pair.b, lexicon := lexicon) AS score
    FROM lx_given_pairs AS lx_pair
    WHERE method = 'alignment'
    UNION ALL
    SELECT lx_match.pair, round(sum(lx_match.weight * lx_match.strength), 9)
    FROM lx_text_matches('lx_given_pairs', method, corpus, ic, lexicon) AS lx_match
    GROUP BY lx_match.pair
)

SELECT lx_pair.pair, lx_pair.a, lx_pair.b, lx_scores.score
FROM lx_given_pairs AS lx_pair LEFT JOIN lx_scores ON lx_scores.pair = lx_pair.pair
ORDER BY 1;
