-- A caller's bare column would be captured by any column of its name where the argument is used, so the
-- arguments are read once, in lx_call. Those that choose a branch are left as they are, to stay constants.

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
    INNER JOIN lx_meanings ON lx_word_key(lx_query.word) = lx_meanings.item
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
FROM lx_word_grid(
    lx_queries, 'lx_candidates', lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, NULL, lx_counts
) AS lx_cell
LEFT JOIN lx_own_forms(lx_queries, lx_lexicon_id(lx_lexicon)) AS lx_own
    ON lx_cell.word = lx_own.query AND lx_word_key(lx_cell.other) = lx_own.item
WHERE lx_own.item IS NULL
QUALIFY row_number() OVER (
    PARTITION BY lx_cell.word ORDER BY lx_closeness(lx_measure, lx_cell.score) DESC, lx_cell.other
) <= lx_k;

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
    word, k := 10, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, counts := NULL,
    among := NULL
) AS TABLE
WITH lx_call (word, k, pos, ic, lexicon, counts, among) AS (
    SELECT word::VARCHAR, k, lx_plain_pos(pos), ic::VARCHAR, lexicon::VARCHAR, counts::VARCHAR, among::VARCHAR[]
    WHERE lx_known_options(measure, senses, pos, counts)
),

lx_best AS (
    FROM lx_search_words(
        'lx_call', (SELECT lx_call.k FROM lx_call), measure, (SELECT lx_call.pos FROM lx_call),
        (SELECT lx_model_for(measure, lx_call.ic, lx_call.lexicon) FROM lx_call),
        (SELECT lx_lexicon_id(lx_call.lexicon) FROM lx_call)
    )
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'search'
    UNION ALL
    FROM lx_rank_words(
        'lx_call', (SELECT lx_call.among FROM lx_call), (SELECT lx_call.k FROM lx_call), measure, senses,
        (SELECT lx_call.pos FROM lx_call), (SELECT lx_call.ic FROM lx_call), (SELECT lx_call.lexicon FROM lx_call),
        (SELECT lx_call.counts FROM lx_call)
    )
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'ranking'
    UNION ALL
    FROM lx_nearest_related_words(
        'lx_call', (SELECT lx_call.k FROM lx_call), coalesce(measure, 'default'), senses,
        (SELECT lx_call.pos FROM lx_call), (SELECT lx_call.lexicon FROM lx_call)
    )
    WHERE lx_nearest_route(measure, senses, among IS NOT NULL) = 'related'
)

SELECT lx_best.word, lx_best.score FROM lx_best ORDER BY lx_closeness(measure, lx_best.score) DESC, lx_best.word;
