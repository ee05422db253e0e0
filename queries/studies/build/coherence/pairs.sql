-- Makes lx_study_pairs and returns it: the noun pairs that would share more than five sentences if they were
-- independent, with Yule's Q (Hoberman and Rosenfeld, section 4.1). Beyond $most_pairs, it is a random
-- sample.
CREATE TEMP TABLE lx_study_pairs AS
-- The paper's nouns are the words that are mostly nouns, and `pos` admits those that often are.
WITH nouns AS (SELECT form FROM lx_nouns WHERE lexicon_id = lx_lexicon_id($lexicon)),
chosen AS (
    SELECT
        word1 AS a, word2 AS b, lx_word_key(a) AS form1, lx_word_key(b) AS form2, count AS together,
        score AS q
    FROM top_pairs(
        corpus := $corpus, lexicon := $lexicon, pos := 'n', measure := 'yule_q', k := NULL, min_count := 0,
        min_expected := 5
    )
    WHERE expected > 5 AND form1 <> form2 AND q IS NOT NULL
        AND form1 IN (FROM nouns) AND form2 IN (FROM nouns)
    ORDER BY lx_shuffled($seed, a || ' ' || b)
    LIMIT $most_pairs
)
SELECT row_number() OVER (ORDER BY a, b) AS position, * FROM chosen;

SELECT a, b, together, q FROM lx_study_pairs ORDER BY position;
