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

-- One row: a caller's options, checked, with the ids that they name. The corpus is the first loaded if none is
-- named, and NULL if the file has none.
CREATE MACRO lx_text_options(lx_method, lx_corpus, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_known AS (
    SELECT list(lx_each.method) AS methods, list(lx_each.method) FILTER (lx_each.needs_parse) AS parsing
    FROM lx_text_methods() AS lx_each
),

lx_checked AS (
    SELECT
        lx_choice('method', lx_named.method, lx_known.methods) AS method,
        list_contains(lx_known.parsing, lx_named.method) AS needs_parse,
        lx_named.* EXCLUDE (method)
    FROM (
        VALUES (
            coalesce(lx_method::VARCHAR, 'alignment'), lx_corpus::VARCHAR, lx_ic_name::VARCHAR, lx_lexicon::VARCHAR
        )
    ) AS lx_named (method, corpus, ic, lexicon), lx_known
),

lx_identified AS (
    SELECT
        lx_checked.*,
        lx_lexicon_id(lx_checked.lexicon) AS lexicon_id,
        lx_ic_model_id(lx_checked.ic, lx_checked.lexicon) AS model_id,
        CASE WHEN lx_checked.corpus IS NULL THEN lx_loaded.ids[1] ELSE coalesce(
            lx_loaded.ids[list_position(lx_loaded.names, lx_checked.corpus)],
            lx_unknown('corpus', lx_checked.corpus, list_sort(lx_loaded.names))
        ) END AS corpus_id
    FROM lx_checked, (
        SELECT
            list(lx_corpora.corpus_id ORDER BY lx_corpora.corpus_id) AS ids,
            list(lx_corpora.name ORDER BY lx_corpora.corpus_id) AS names
        FROM lx_corpora
    ) AS lx_loaded
)

-- Reading each of these makes a wrong name an error under any method.
FROM lx_identified
WHERE concat(lx_identified.method, lx_identified.lexicon_id, lx_identified.model_id, lx_identified.corpus_id) <> '';

-- One row if a caller's method is among some, else none. Joined to a method's rows, it spares a query with a
-- constant method the work of the others.
CREATE MACRO lx_text_method_in(lx_method, lx_some) AS TABLE
SELECT lx_method = 'combined' AS lx_combined WHERE list_contains(lx_some, coalesce(lx_method::VARCHAR, 'alignment'));

-- The matches of numbered pairs under one of the paper's methods, or under all four for 'combined'. There the
-- conceptual score is taken as a share of the most that it could be, and the methods that apply count equally.
CREATE MACRO lx_text_matches(lx_all_pairs, lx_options, lx_method, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_sides AS MATERIALIZED (
    SELECT
        lx_pair.pair,
        unnest([1, 2]) AS side,
        unnest([lx_pair.a, lx_pair.b]) AS text,
        unnest([lx_pair.parse_a, lx_pair.parse_b]) AS parse,
        lx_option.*
    FROM query_table(lx_all_pairs) AS lx_pair, query_table(lx_options) AS lx_option
    WHERE CASE
        WHEN lx_pair.a IS NULL OR lx_pair.b IS NULL OR lx_option.method = 'alignment' THEN false
        WHEN lx_option.needs_parse AND (lx_pair.parse_a IS NULL OR lx_pair.parse_b IS NULL) THEN lx_fail(
            'The method ''' || lx_option.method || ''' needs the columns parse_a and parse_b. Add them with `lexdb parse`.'
        )::BOOLEAN
        ELSE true
    END
),

lx_parts AS (
    SELECT
        'conceptual' AS method,
        lx_row.* EXCLUDE (ceiling) REPLACE (lx_row.strength / CASE
            WHEN lx_combined THEN nullif(avg(lx_row.ceiling) OVER (PARTITION BY lx_row.pair), 0)
            ELSE 1
        END AS strength)
    FROM lx_text_method_in(lx_method, ['conceptual', 'combined']), lx_conceptual_matches('lx_sides') AS lx_row
    UNION ALL
    SELECT 'idf', lx_row.*
    FROM lx_text_method_in(lx_method, ['idf', 'combined']),
        lx_idf_matches('lx_sides', lx_ic_name, lx_lexicon) AS lx_row
    UNION ALL
    SELECT 'entities', lx_row.*
    FROM lx_text_method_in(lx_method, ['entities', 'combined']), lx_entity_matches('lx_sides') AS lx_row
    UNION ALL
    SELECT 'graph', lx_row.*
    FROM lx_text_method_in(lx_method, ['graph', 'combined']),
        lx_graph_matches('lx_sides', lx_ic_name, lx_lexicon) AS lx_row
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
WITH lx_given_pairs AS (FROM lx_text_pairs(pairs)),

lx_text_choices AS MATERIALIZED (FROM lx_text_options(method, corpus, ic, lexicon))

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
FROM lx_text_matches('lx_given_pairs', 'lx_text_choices', method, ic, lexicon) AS lx_match
UNION ALL BY NAME
SELECT NULL AS pair
FROM lx_text_choices
WHERE lx_fail(CASE
    WHEN lx_text_choices.method = 'alignment' THEN 'The default method is explained by text_alignment(a, b).'
END) > 0
ORDER BY 1, 2, 3, 4, 5;

-- One row (pair, a, b, score) per row of a table with the columns a and b, in its order, under any of
-- text_methods. Those that need a parse also read the columns parse_a and parse_b, which `lexdb parse` adds.
-- `corpus` gives 'idf' its idf in place of WordNet's counts, and 'graph' its trigrams. `ic` names an IC model.
-- Example: FROM text_similarities('my_pairs', method := 'idf')
CREATE MACRO text_similarities(pairs, method := 'alignment', corpus := NULL, ic := NULL, lexicon := NULL) AS TABLE
WITH lx_given_pairs AS MATERIALIZED (FROM lx_text_pairs(pairs)),

lx_text_choices AS MATERIALIZED (FROM lx_text_options(method, corpus, ic, lexicon)),

lx_aligned AS (
    SELECT lx_pair.pair, text_similarity(lx_pair.a, lx_pair.b, lexicon := lx_text_choices.lexicon) AS score
    FROM lx_given_pairs AS lx_pair, lx_text_choices
    WHERE lx_text_choices.method = 'alignment'
),

lx_scores AS (
    SELECT lx_aligned.* FROM lx_text_method_in(method, ['alignment']), lx_aligned
    UNION ALL
    SELECT lx_match.pair, round(sum(lx_match.weight * lx_match.strength), 9)
    FROM lx_text_matches('lx_given_pairs', 'lx_text_choices', method, ic, lexicon) AS lx_match
    GROUP BY lx_match.pair
)

SELECT lx_pair.pair, lx_pair.a, lx_pair.b, lx_scores.score
FROM lx_given_pairs AS lx_pair LEFT JOIN lx_scores ON lx_scores.pair = lx_pair.pair
ORDER BY 1;
