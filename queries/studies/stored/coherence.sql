-- One row per pair of different nouns among the words of a text: (a, b). Case and repeats make no difference.
CREATE MACRO lx_noun_pairs(words, in_lexicon) AS TABLE
WITH lx_found AS (
    SELECT list(lx_distinct.word) AS lx_list
    FROM (
        SELECT min(lx_token.word) AS word
        FROM unnest(words) AS lx_token(word)
        JOIN lx_nouns AS lx_noun
            ON lx_noun.lexicon_id = in_lexicon AND lx_noun.form = lx_word_key(lx_token.word)
        GROUP BY lx_noun.form
    ) AS lx_distinct
),
lx_firsts AS (
    SELECT unnest(lx_list) AS a, lx_list
    FROM lx_found
    WHERE CASE
        WHEN len(lx_list) > 500 THEN error('Coherence is for a sentence, and this text has over 500 nouns.')
        ELSE true
    END
)
SELECT lx_firsts.a, unnest([lx_other FOR lx_other IN lx_list IF lx_other > lx_firsts.a]) AS b FROM lx_firsts;

-- The semantic coherence of a sentence: the mean score of all pairs of its different nouns (Hoberman and
-- Rosenfeld, section 4). The measure is any that word_similarity takes, or yule_q for the nouns' association
-- in a corpus. Pairs with no score are left out, and the result is NULL if none is left.
CREATE MACRO sentence_coherence(
    text, measure := 'res', senses := 'weighted', ic := NULL, lexicon := NULL, corpus := NULL
) AS (
    WITH lx_couples AS (
        FROM lx_noun_pairs(
            lx_plain_words(text, lx_compounds := true), lx_lexicon_id(lexicon)
        )
    )
    SELECT avg(lx_rated.score)
    FROM (
        SELECT word_similarity(
            lx_couples.a, lx_couples.b, measure := measure, senses := senses, pos := 'n', ic := ic,
            lexicon := lexicon
        ) AS score
        FROM lx_couples
        WHERE measure <> 'yule_q'
        UNION ALL
        SELECT yule_q(lx_couples.a, lx_couples.b, corpus := corpus) FROM lx_couples WHERE measure = 'yule_q'
    ) AS lx_rated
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
