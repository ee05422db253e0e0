-- One row (query, item) per word of a table and form of that word: itself, its bases and their inflections.
CREATE MACRO lx_own_forms(lx_owners, lx_lexicon_id) AS TABLE
SELECT DISTINCT lx_query.word AS query, lx_sibling.form AS item
FROM query_table(lx_owners) AS lx_query
INNER JOIN lx_forms AS lx_form ON lx_word_key(lx_query.word) = lx_form.form AND lx_form.lexicon_id = lx_lexicon_id
INNER JOIN lx_forms AS lx_sibling
    ON lx_form.base = lx_sibling.base AND lx_form.pos = lx_sibling.pos AND lx_form.lexicon_id = lx_sibling.lexicon_id;

-- The k lemmas nearest to each word of a table (query, word, score), by best senses under a taxonomy measure.
CREATE MACRO lx_search_words(lx_queries, lx_k, lx_measure, lx_pos, lx_model_id, lx_lexicon_id) AS TABLE
WITH lx_meanings AS NOT MATERIALIZED (
    SELECT lx_sense.form AS item, lx_sense.node_id, lx_sense.is_lemma
    FROM lx_word_senses AS lx_sense
    WHERE lx_sense.lexicon_id = lx_lexicon_id AND (lx_pos IS NULL OR lx_sense.pos = lx_plain_pos(lx_pos))
),

lx_query_senses AS (
    SELECT lx_query.word AS position, lx_meanings.node_id AS term_id
    FROM query_table(lx_queries) AS lx_query
    LEFT JOIN lx_meanings ON lx_word_key(lx_query.word) = lx_meanings.item
),

lx_lemmas AS NOT MATERIALIZED (
    FROM lx_meanings WHERE lx_meanings.is_lemma
),

lx_own AS MATERIALIZED (
    FROM lx_own_forms(lx_queries, lx_lexicon_id)
)

SELECT lx_found.query, lx_found.item AS word, lx_found.score
FROM lx_search('lx_query_senses', 'lx_lemmas', 'lx_own', lx_k, lx_measure, lx_model_id) AS lx_found;

-- The k nearest to each word of a table (query, word, score), found by scoring every candidate: the words of
-- the list lx_among, or if that is NULL every lemma.
CREATE MACRO lx_rank_words(
    lx_queries, lx_among, lx_k, lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_counts
) AS TABLE
WITH lx_candidates AS (
    SELECT DISTINCT unnest(lx_among::VARCHAR[]) AS word
    UNION ALL
    SELECT DISTINCT lx_term.form
    FROM lx_terms_of_words(lx_lexicon_id(lx_lexicon), NULL, lx_pos) AS lx_term
    WHERE lx_among IS NULL AND lx_term.is_lemma
)

SELECT lx_cell.word AS query, lx_cell.other AS word, lx_cell.score
FROM lx_word_grid(lx_queries, 'lx_candidates', lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, NULL, lx_counts) AS lx_cell
ANTI JOIN lx_own_forms(lx_queries, lx_lexicon_id(lx_lexicon)) AS lx_own
    ON lx_cell.word = lx_own.query AND lx_word_key(lx_cell.other) = lx_own.item
QUALIFY row_number() OVER (PARTITION BY lx_cell.word ORDER BY lx_closeness(lx_measure, lx_cell.score) DESC, lx_cell.other) <= lx_k;

-- Which way the nearest words are found: by a taxonomy 'search', among 'related' words, or by 'ranking' all.
CREATE MACRO lx_nearest_route(lx_measure, lx_senses, lx_limited) AS CASE
    WHEN lx_limited THEN 'ranking'
    WHEN lx_is_relatedness(lx_measure) THEN 'related'
    WHEN lx_senses = 'weighted' THEN 'ranking'
    ELSE 'search'
END;

-- The k words most like a word, best first (word, score), leaving out its own inflections. They are the exact
-- best of the lexicon's lemmas, or of the list `among`. Ties go in alphabetical order. The other options are
-- those of word_similarity.
-- FROM nearest_words('blizzard', k := 5, measure := 'lin');
CREATE MACRO nearest_words(
    word, k := 10, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, counts := NULL, among := NULL
) AS TABLE
WITH lx_asked AS (SELECT word::VARCHAR AS word WHERE lx_known_options(measure, senses, pos, counts)),

lx_best AS (
    FROM lx_search_words('lx_asked', k, measure, pos, lx_model_for(measure, ic, lexicon), lx_lexicon_id(lexicon))
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'search'
    UNION ALL
    FROM lx_rank_words('lx_asked', among, k, measure, senses, pos, ic, lexicon, counts)
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'ranking'
    UNION ALL
    FROM lx_nearest_related_words('lx_asked', k, coalesce(measure, 'default'), senses, lx_plain_pos(pos), lexicon)
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'related'
)

SELECT lx_best.word, lx_best.score FROM lx_best ORDER BY lx_closeness(measure, lx_best.score) DESC, lx_best.word;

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
    SELECT lx_name.name, lx_name.synset_id FROM lx_synset_names AS lx_name WHERE lx_name.lexicon_id = lx_lexicon_id(lx_lexicon)
),

lx_scored AS (
    SELECT
        lx_query.synset AS query,
        lx_candidate.synset,
        synset_similarity(
            lx_query.synset, lx_candidate.synset, measure := lx_measure, ic := lx_ic_name, lexicon := lx_lexicon
        ) AS score
    FROM query_table(lx_queries) AS lx_query
    CROSS JOIN (SELECT DISTINCT unnest(lx_among::VARCHAR[]) AS synset) AS lx_candidate
    INNER JOIN lx_named AS lx_x ON lx_word_key(lx_query.synset) = lx_x.name
    INNER JOIN lx_named AS lx_y ON lx_word_key(lx_candidate.synset) = lx_y.name AND lx_x.synset_id <> lx_y.synset_id
)

FROM lx_scored
WHERE lx_scored.score IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY lx_scored.query ORDER BY lx_closeness(lx_measure, lx_scored.score) DESC, lx_scored.synset) <= lx_k;

-- The k synsets most like a synset, best first (synset, score). They are the exact best of the lexicon, or of
-- the list `among`. Ties go in alphabetical order. The other options are those of synset_similarity.
-- FROM nearest_synsets('dog.n.01', k := 5, measure := 'wup');
CREATE MACRO nearest_synsets(synset, k := 10, measure := NULL, ic := NULL, lexicon := NULL, among := NULL) AS TABLE
WITH lx_asked AS (SELECT synset::VARCHAR AS synset WHERE lx_known_options(measure, NULL, NULL)),

lx_best AS (
    FROM lx_search_synsets('lx_asked', k, measure, lx_model_for(measure, ic, lexicon), lx_lexicon_id(lexicon))
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'search'
    UNION ALL
    FROM lx_rank_synsets('lx_asked', among, k, measure, ic, lexicon)
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'ranking'
    UNION ALL
    FROM lx_nearest_related_synsets('lx_asked', k, coalesce(measure, 'default'), lexicon)
    WHERE lx_nearest_route(measure, NULL, among IS NOT NULL) = 'related'
)

SELECT lx_best.synset, lx_best.score FROM lx_best ORDER BY lx_closeness(measure, lx_best.score) DESC, lx_best.synset;
