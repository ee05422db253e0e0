-- The different nouns in a list of words, as a sorted list.
CREATE MACRO lx_nouns_among(words, in_lexicon) AS (
    SELECT CASE
        WHEN count(DISTINCT lx_noun.form) <= 500 THEN list_sort(list(DISTINCT lx_noun.form))
        ELSE [lx_fail(concat(
            'Coherence compares all pairs of up to 500 nouns, and this text has ', count(DISTINCT lx_noun.form), '. Split it.'
        ))::VARCHAR]
    END
    FROM (SELECT lx_id, unnest(lx_list) AS word FROM (VALUES (words, in_lexicon)) AS lx_args (lx_list, lx_id)) AS lx_token
    JOIN lx_nouns AS lx_noun ON lx_noun.lexicon_id = lx_id AND lx_noun.form = lx_word_key(lx_token.word)
);

-- One row per pair of items in a list: (lx_a, lx_b). A list too short for any gives a pair of NULLs, so that the
-- options of whatever scores them are still checked.
CREATE MACRO lx_pairs_among(items) AS TABLE
SELECT lx_list[lx_place] AS lx_a, unnest(lx_list[lx_place + 1:]) AS lx_b
FROM (
    SELECT lx_list, generate_subscripts(lx_list, 1) AS lx_place
    FROM (VALUES (CASE WHEN len(items) > 1 THEN items ELSE [NULL, NULL] END)) AS lx_args (lx_list)
) AS lx_firsts;

-- The semantic coherence of a sentence: the mean score of all pairs of its different nouns (Hoberman and
-- Rosenfeld, section 4). The measure is any that word_similarity takes, or yule_q for the nouns' association
-- in a corpus. Pairs with no score are left out, and the result is NULL if none is left.
-- Example: SELECT sentence_coherence('Wheat and corn filled the barn.')
CREATE MACRO sentence_coherence(
    text, measure := 'res', senses := 'weighted', ic := NULL, lexicon := NULL, corpus := NULL
) AS (
    -- The pairs come from a list, in a subquery of their own, or each would carry a copy of the text: see
    -- lx_lm_scored_words.
    SELECT (
        SELECT avg(lx_rated.score)
        FROM (
            SELECT word_similarity(
                lx_a, lx_b, measure := lx_by, senses := lx_how, pos := 'n', ic := lx_content, lexicon := lx_from
            ) AS score
            FROM (
                SELECT *, lx_measure AS lx_by, lx_senses AS lx_how, lx_ic AS lx_content, lx_lexicon AS lx_from
                FROM lx_pairs_among(lx_found)
                WHERE lx_measure IS DISTINCT FROM 'yule_q'
            ) AS lx_two_nouns
            UNION ALL
            SELECT yule_q(lx_a, lx_b, corpus := lx_from)
            FROM (SELECT *, lx_corpus AS lx_from FROM lx_pairs_among(lx_found) WHERE lx_measure = 'yule_q') AS lx_two_nouns
        ) AS lx_rated
    )
    FROM (
        SELECT lx_call.*, lx_nouns_among(lx_call.lx_plain, lx_call.lx_within) AS lx_found
        FROM (VALUES (
            lx_plain_words(text::VARCHAR, lx_compounds := true), lx_lexicon_id(lexicon),
            measure::VARCHAR, senses::VARCHAR, ic::VARCHAR, lexicon::VARCHAR, corpus::VARCHAR
        )) AS lx_call (lx_plain, lx_within, lx_measure, lx_senses, lx_ic, lx_lexicon, lx_corpus)
    ) AS lx_sentence
);

-- One row per row of the table named `texts`, in order: (row, text, score), the text's sentence_coherence.
-- Example: FROM sentence_coherences('lexicons', text_column := 'label')
CREATE MACRO sentence_coherences(
    texts, text_column := 'text', measure := 'res', senses := 'weighted', ic := NULL, lexicon := NULL, corpus := NULL
) AS TABLE
-- Each distinct pair of the whole table is scored once, as a batch.
WITH lx_sentences_given AS (FROM lx_numbered_texts(texts, text_column)),
lx_noun_pairs AS (
    SELECT lx_listed.position, lx_two.lx_a AS a, lx_two.lx_b AS b
    FROM (
        SELECT lx_split.position, lx_nouns_among(lx_split.words, lx_split.lx_within) AS nouns
        FROM (
            SELECT lx_text.position, lx_plain_words(lx_text.text, lx_compounds := true) AS words, lx_ids.lx_within
            -- DuckDB 1.5 fails on a lateral call unless this row depends on whichever options are columns.
            FROM (VALUES (lx_lexicon_id(lexicon), concat(measure, senses, ic, corpus))) AS lx_ids (lx_within, lx_rest),
                lx_sentences_given AS lx_text
        ) AS lx_split
    ) AS lx_listed, lx_pairs_among(lx_listed.nouns) AS lx_two
),
lx_distinct_pairs (lx_one_noun, lx_other_noun) AS (SELECT DISTINCT lx_noun_pairs.a, lx_noun_pairs.b FROM lx_noun_pairs),
lx_to_compare (a, b) AS (FROM lx_distinct_pairs WHERE measure IS DISTINCT FROM 'yule_q'),
lx_rated (a, b, score) AS (
    SELECT lx_batch.a, lx_batch.b, lx_batch.score
    FROM word_similarities(
        'lx_to_compare', measure := CASE WHEN measure = 'yule_q' THEN 'path' ELSE measure END, senses := senses,
        pos := 'n', ic := ic, lexicon := lexicon
    ) AS lx_batch
    UNION ALL
    SELECT *, yule_q(lx_one_noun, lx_other_noun, corpus := corpus) FROM lx_distinct_pairs WHERE measure = 'yule_q'
),
lx_means AS (
    SELECT lx_noun_pairs.position, avg(lx_rated.score) AS score
    FROM lx_noun_pairs JOIN lx_rated USING (a, b)
    GROUP BY lx_noun_pairs.position
)
SELECT lx_sentences_given.position AS row, lx_sentences_given.text, lx_means.score
FROM lx_sentences_given LEFT JOIN lx_means USING (position)
ORDER BY lx_sentences_given.position;
