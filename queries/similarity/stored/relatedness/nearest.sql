-- The k lemmas that score best with each known word of a table (word): query, word, score.
CREATE MACRO lx_nearest_related_words(lx_queries, lx_k, lx_measure, lx_senses, lx_pos, lx_lexicon) AS TABLE
FROM lx_nearest_blends(lx_queries, lx_k, lx_pos, lx_lexicon) WHERE lx_blended(lx_measure, lx_senses)
UNION ALL
FROM lx_nearest_by_sense(lx_queries, lx_k, lx_measure, lx_senses, lx_pos, lx_lexicon)
WHERE NOT lx_blended(lx_measure, lx_senses);

-- lx_nearest_related_words for the default measure. A score and a form's id are ranked as one integer in a
-- heap, so that tens of thousands of rows for each query are neither kept nor sorted.
CREATE MACRO lx_nearest_blends(lx_queries, lx_k, lx_pos, lx_lexicon) AS TABLE
WITH lx_sought_words AS (FROM lx_readings_of(lx_queries, lx_lexicon, lx_pos)),
lx_lemmas AS NOT MATERIALIZED (FROM lx_readings_in(lx_lexicon, lx_pos) AS lx_reading WHERE lx_reading.is_lemma),
lx_heaps AS (
    SELECT
        lx_row.form_id,
        unnest(max(((1e9 * lx_row.score)::BIGINT << 32) - lx_row.other_form_id, lx_shortlist_size(lx_k))) AS entry
    FROM lx_crossed_blends('lx_sought_words', 'lx_lemmas', 'lx_portrait_features') AS lx_row
    GROUP BY lx_row.form_id
),
lx_shortlist AS (
    SELECT
        lx_heaps.form_id,
        (-lx_heaps.entry & 4294967295)::INTEGER AS other_form_id,
        ((lx_heaps.entry >> 32) + 1) / 1e9 AS score
    FROM lx_heaps
)
FROM lx_best_lemmas(lx_queries, 'lx_sought_words', 'lx_lemmas', 'lx_shortlist', lx_k, lx_lexicon);

-- lx_nearest_related_words for a measure that is taken sense by sense.
CREATE MACRO lx_nearest_by_sense(lx_queries, lx_k, lx_measure, lx_senses, lx_pos, lx_lexicon) AS TABLE
WITH lx_sought_words AS (FROM lx_readings_of(lx_queries, lx_lexicon, lx_pos)),
lx_lemmas AS (FROM lx_readings_in(lx_lexicon, lx_pos) AS lx_reading WHERE lx_reading.is_lemma),
lx_shortlist AS (FROM lx_crossed_senses('lx_sought_words', 'lx_lemmas', lx_measure, lx_senses))
FROM lx_best_lemmas(lx_queries, 'lx_sought_words', 'lx_lemmas', 'lx_shortlist', lx_k, lx_lexicon);

-- How many rows are sure to hold k words. It allows for 32 forms of the query itself, and for each word to
-- have a row for nine pairs of parts of speech.
CREATE MACRO lx_shortlist_size(lx_k) AS least(9 * (lx_k + 32.0), 999999)::INTEGER;

-- The top k of a table (form_id, other_form_id, score) for each query, without its own base forms and
-- inflections: query, word, score. Ties go to the word that is first in the alphabet, and such words fill a
-- list that is too short, with a score of 0.
CREATE MACRO lx_best_lemmas(
    lx_queries, lx_query_readings, lx_lemma_readings, lx_scored_forms, lx_k, lx_lexicon
) AS TABLE
WITH lx_entries_found AS (
    FROM query_table(lx_scored_forms)
    UNION ALL
    SELECT lx_query.form_id, unnest(lx_first.form_ids), 0
    FROM query_table(lx_query_readings) AS lx_query, (
        SELECT min(lx_lemma.form_id, lx_shortlist_size(lx_k)) AS form_ids
        FROM query_table(lx_lemma_readings) AS lx_lemma
    ) AS lx_first
),
-- Ids are in alphabetical order, so only the leaders need to be spelled out.
lx_leaders AS (
    SELECT lx_entry.form_id, lx_entry.other_form_id, max(lx_entry.score) AS best
    FROM lx_entries_found AS lx_entry
    GROUP BY lx_entry.form_id, lx_entry.other_form_id
    QUALIFY row_number() OVER (PARTITION BY lx_entry.form_id ORDER BY max(lx_entry.score) DESC, lx_entry.other_form_id)
        <= lx_k + 32.0
),
lx_typed AS (
    SELECT DISTINCT lx_query.form_id, unnest(lx_query.words) AS word FROM query_table(lx_query_readings) AS lx_query
),
lx_spelled AS (
    SELECT DISTINCT lx_typed.word AS query, lx_lemma.form AS word, lx_leaders.best AS score
    FROM lx_leaders
    JOIN lx_typed ON lx_typed.form_id = lx_leaders.form_id
    JOIN query_table(lx_lemma_readings) AS lx_lemma ON lx_lemma.form_id = lx_leaders.other_form_id
)
SELECT lx_spelled.*
FROM lx_spelled
LEFT JOIN lx_own_forms(lx_queries, lx_lexicon_id(lx_lexicon)) AS lx_own
    ON lx_own.query = lx_spelled.query AND lx_own.item = lx_spelled.word
WHERE lx_own.item IS NULL
QUALIFY row_number() OVER (PARTITION BY lx_spelled.query ORDER BY lx_spelled.score DESC, lx_spelled.word) <= lx_k;

-- The k other synsets that score best with each known synset of a table (synset): query, synset, score.
-- Ties go to the name that is first in the alphabet.
CREATE MACRO lx_nearest_related_synsets(lx_queries, lx_k, lx_measure, lx_lexicon) AS TABLE
WITH lx_asked AS (
    SELECT lx_given.synset AS query, lx_named.synset_id, lx_named.portrait_id
    FROM query_table(lx_queries) AS lx_given
    JOIN lx_named_portraits(lx_lexicon) AS lx_named ON lx_named.name = lx_word_key(lx_given.synset)
),
lx_every AS (
    SELECT lx_each.synset_id, lx_each.name, coalesce(lx_each.node_id, lx_each.synset_id) AS portrait_id
    FROM lx_synsets AS lx_each
    WHERE lx_each.lexicon_id = lx_lexicon_id(lx_lexicon)
),
lx_one_synsets AS (SELECT DISTINCT lx_asked.portrait_id AS synset_id FROM lx_asked),
lx_other_synsets AS (SELECT DISTINCT lx_every.portrait_id AS synset_id FROM lx_every),
lx_candidates AS (
    SELECT lx_asked.query, lx_every.name, lx_scored.score
    FROM lx_crossed_synset_scores('lx_one_synsets', 'lx_other_synsets', lx_measure) AS lx_scored
    JOIN lx_asked ON lx_asked.portrait_id = lx_scored.one_id
    JOIN lx_every ON lx_every.portrait_id = lx_scored.other_id AND lx_every.synset_id <> lx_asked.synset_id
    UNION ALL
    SELECT lx_asked.query, lx_first.name, 0
    FROM lx_asked
    JOIN (FROM lx_every QUALIFY row_number() OVER (ORDER BY lx_every.name) - 1 <= lx_k) AS lx_first
        ON lx_first.synset_id <> lx_asked.synset_id
)
SELECT lx_candidates.query, lx_candidates.name AS synset, max(lx_candidates.score) AS score
FROM lx_candidates
GROUP BY lx_candidates.query, lx_candidates.name
QUALIFY row_number() OVER (
    PARTITION BY lx_candidates.query ORDER BY max(lx_candidates.score) DESC, lx_candidates.name
) <= lx_k;
