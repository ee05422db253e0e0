-- The k synsets nearest to each synset of a table (query, synset, score), under a taxonomy measure.
CREATE MACRO lx_search_synsets(lx_queries, lx_k, lx_measure, lx_model_id, lx_lexicon_id) AS TABLE
WITH lx_all AS NOT MATERIALIZED (
    SELECT lx_synsets.name AS item, lx_synsets.node_id, lx_synsets.synset_id
    FROM lx_synsets
    WHERE lx_synsets.lexicon_id = lx_lexicon_id
),

lx_own AS MATERIALIZED (
    SELECT lx_query.synset AS query, lx_all.item, lx_query.synset AS position, lx_all.node_id AS term_id
    FROM query_table(lx_queries) AS lx_query
    INNER JOIN lx_synset_names AS lx_name ON lx_word_key(lx_query.synset) = lx_name.name
    INNER JOIN lx_all ON lx_name.synset_id = lx_all.synset_id
)

SELECT lx_found.query, lx_found.item AS synset, lx_found.score
FROM lx_search('lx_own', 'lx_all', 'lx_own', lx_k, lx_measure, lx_model_id) AS lx_found;

-- The k synsets nearest to each synset of a table (query, synset, score), among those of a list.
CREATE MACRO lx_rank_synsets(lx_queries, lx_among, lx_k, lx_measure, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_named AS (
    SELECT lx_name.name, lx_name.synset_id
    FROM lx_synset_names AS lx_name
    WHERE lx_name.lexicon_id = lx_lexicon_id(lx_lexicon)
),

lx_candidates AS (
    SELECT [lx_query.synset, lx_candidate.synset] AS position, lx_query.synset AS a, lx_candidate.synset AS b
    FROM query_table(lx_queries) AS lx_query
    CROSS JOIN (SELECT DISTINCT unnest(lx_among::VARCHAR[]) AS synset) AS lx_candidate
    INNER JOIN lx_named AS lx_x ON lx_word_key(lx_query.synset) = lx_x.name
    INNER JOIN lx_named AS lx_y ON lx_word_key(lx_candidate.synset) = lx_y.name AND lx_x.synset_id <> lx_y.synset_id
),

lx_scored AS (
    FROM lx_synset_scores(
        'lx_candidates', lx_measure, lx_model_for(lx_measure, lx_ic_name, lx_lexicon), lx_lexicon_id(lx_lexicon),
        lx_lexicon_id(lx_lexicon)
    )
    WHERE NOT lx_is_relatedness(lx_measure)
    UNION ALL
    FROM lx_synset_relatedness('lx_candidates', coalesce(lx_measure, 'default'), lx_lexicon, lx_lexicon)
    WHERE lx_is_relatedness(lx_measure)
)

SELECT lx_scored.position[1] AS query, lx_scored.position[2] AS synset, lx_scored.score
FROM lx_scored
WHERE lx_scored.score IS NOT NULL
QUALIFY row_number() OVER (
    PARTITION BY lx_scored.position[1] ORDER BY lx_closeness(lx_measure, lx_scored.score) DESC, lx_scored.position[2]
) <= lx_k;

-- The k synsets most like a synset, best first (synset, score). They are the exact best of the lexicon, or of
-- the list `among`. Ties go in alphabetical order. The other options are those of synset_similarity.
-- FROM nearest_synsets('dog.n.01', k := 5, measure := 'wup');
CREATE MACRO nearest_synsets(synset, k := 10, measure := NULL, ic := NULL, lexicon := NULL, among := NULL) AS TABLE
WITH lx_call (synset, k, ic, lexicon, among) AS (
    SELECT synset::VARCHAR, k, ic::VARCHAR, lexicon::VARCHAR, among::VARCHAR[]
    WHERE lx_known_options(measure, NULL, NULL)
),

lx_best AS (
    FROM lx_search_synsets(
        'lx_call', (SELECT lx_call.k FROM lx_call), measure,
        (SELECT lx_model_for(measure, lx_call.ic, lx_call.lexicon) FROM lx_call),
        (SELECT lx_lexicon_id(lx_call.lexicon) FROM lx_call)
    )
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'search'
    UNION ALL
    FROM lx_rank_synsets(
        'lx_call', (SELECT lx_call.among FROM lx_call), (SELECT lx_call.k FROM lx_call), measure,
        (SELECT lx_call.ic FROM lx_call), (SELECT lx_call.lexicon FROM lx_call)
    )
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'ranking'
    UNION ALL
    FROM lx_nearest_related_synsets(
        'lx_call', (SELECT lx_call.k FROM lx_call), coalesce(measure, 'default'), (SELECT lx_call.lexicon FROM lx_call)
    )
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'related'
)

SELECT lx_best.synset, lx_best.score FROM lx_best ORDER BY lx_closeness(measure, lx_best.score) DESC, lx_best.synset;
