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
SELECT lx_place AS row, lx_text AS text, lx_score AS score
FROM (
    SELECT lx_place, lx_text, sentence_coherence(
        lx_text, measure := measure, senses := senses, ic := ic, lexicon := lexicon, corpus := corpus
    ) AS lx_score
    FROM lx_numbered_texts(texts, text_column) AS lx_given (lx_place, lx_text)
) AS lx_scored
ORDER BY lx_place;
