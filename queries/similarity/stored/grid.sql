-- One row (position, score) per word of one table (position, word) and word of another, under a taxonomy
-- measure, if their score is defined. A pair's position is the sum of the two.
CREATE MACRO lx_grid_scores(
    lx_row_words, lx_column_words, lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_other_lexicon, lx_counts
) AS TABLE
WITH lx_ids AS (
    FROM lx_settings_of(lx_model_for(lx_measure, lx_ic_name, lx_lexicon), lx_lexicon, lx_other_lexicon, lx_counts)
),

lx_rows AS (
    SELECT lx_given.position, lx_term.pos, lx_term.term_id
    FROM query_table(lx_row_words) AS lx_given
    LEFT JOIN lx_terms_of_words(
        (SELECT lx_ids.lexicon_id FROM lx_ids), (SELECT lx_ids.counts_id FROM lx_ids), lx_pos
    ) AS lx_term ON lx_word_key(lx_given.word) = lx_term.form
),

lx_columns AS (
    SELECT lx_given.position, lx_term.pos, lx_term.term_id
    FROM query_table(lx_column_words) AS lx_given
    LEFT JOIN lx_terms_of_words(
        (SELECT lx_ids.other_lexicon_id FROM lx_ids), (SELECT lx_ids.other_counts_id FROM lx_ids), lx_pos
    ) AS lx_term ON lx_word_key(lx_given.word) = lx_term.form
),

lx_met AS (
    FROM lx_grid_meetings('lx_rows', 'lx_columns', (SELECT lx_ids.model_id FROM lx_ids))
),

lx_cells AS NOT MATERIALIZED (
    SELECT lx_x.position + lx_y.position AS position, lx_x.term_id AS x, lx_y.term_id AS y
    FROM lx_rows AS lx_x
    INNER JOIN lx_columns AS lx_y ON lx_x.pos = lx_y.pos
)

FROM lx_term_scores('lx_cells', 'lx_met', lx_measure, lx_senses, (SELECT lx_ids.model_id FROM lx_ids));

-- One row (word, other, score) per word of one table of distinct words and word of another, under a taxonomy
-- measure, if their score is defined.
CREATE MACRO lx_taxonomy_grid(
    lx_some_words, lx_more_words, lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_other_lexicon, lx_counts
) AS TABLE
WITH lx_down AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY lx_given.word) << 32 AS position, lx_given.word
    FROM query_table(lx_some_words) AS lx_given
),

lx_across AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY lx_given.word) AS position, lx_given.word
    FROM query_table(lx_more_words) AS lx_given
)

SELECT lx_down.word, lx_across.word AS other, lx_cell.score
FROM lx_grid_scores(
    'lx_down', 'lx_across', lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_other_lexicon, lx_counts
) AS lx_cell
LEFT JOIN lx_down ON (lx_cell.position >> 32) << 32 = lx_down.position
LEFT JOIN lx_across ON lx_cell.position & 4294967295 = lx_across.position
WHERE lx_cell.score IS NOT NULL;

-- The same under any measure.
CREATE MACRO lx_word_grid(
    lx_words_down, lx_words_across, lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon,
    lx_other_lexicon := NULL, lx_counts := NULL
) AS TABLE
FROM lx_taxonomy_grid(
    lx_words_down, lx_words_across, lx_measure, lx_senses, lx_pos, lx_ic_name, lx_lexicon, lx_other_lexicon, lx_counts
)
WHERE NOT lx_is_relatedness(lx_measure)
UNION ALL
SELECT lx_cell.word, lx_cell.other, lx_cell.score
FROM lx_word_relatedness_grid(
    lx_words_down, lx_words_across, coalesce(lx_measure, 'default'), lx_senses, lx_plain_pos(lx_pos), lx_lexicon,
    coalesce(lx_other_lexicon, lx_lexicon)
) AS lx_cell
WHERE lx_is_relatedness(lx_measure) AND lx_cell.score IS NOT NULL
UNION ALL
-- No row, but a wrong option is an error even if no pair has a score.
SELECT NULL, NULL, NULL
WHERE NOT (
    lx_known_options(lx_measure, lx_senses, lx_pos, lx_counts) AND lx_share_taxonomy(lx_lexicon, lx_other_lexicon)
);

-- The similarity of each word of a list to each word of another, or of the same list: one row (word,
-- other_word, score) per pair that has a score. The options are those of word_similarity, which takes longer.
-- FROM similarity_matrix(['car', 'bus'], ['train', 'apple'], measure := 'lin');
CREATE MACRO similarity_matrix(
    words, other_words := NULL, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL,
    other_lexicon := NULL, counts := NULL
) AS TABLE
WITH lx_call (words, others, pos, ic, lexicon, other_lexicon, counts) AS (
    SELECT words, other_words, lx_plain_pos(pos), ic::VARCHAR, lexicon::VARCHAR, other_lexicon::VARCHAR, counts::VARCHAR
),

lx_listed AS (SELECT DISTINCT unnest(lx_call.words::VARCHAR[]) AS word FROM lx_call),

lx_other_listed AS (
    SELECT DISTINCT unnest(coalesce(lx_call.others::VARCHAR[], lx_call.words::VARCHAR[])) AS word FROM lx_call
)

SELECT lx_cell.word, lx_cell.other AS other_word, lx_cell.score
FROM lx_word_grid(
    'lx_listed', 'lx_other_listed', measure, senses, (SELECT lx_call.pos FROM lx_call),
    (SELECT lx_call.ic FROM lx_call), (SELECT lx_call.lexicon FROM lx_call),
    (SELECT lx_call.other_lexicon FROM lx_call), (SELECT lx_call.counts FROM lx_call)
) AS lx_cell;
