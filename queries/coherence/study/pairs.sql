-- Makes lx_study_pairs and returns it: the noun pairs that would share more than five sentences if they were
-- independent, with Yule's Q (Hoberman and Rosenfeld, section 4.1). Beyond $most_pairs, it is a random sample.
CREATE TEMP TABLE lx_study_pairs AS
WITH expected AS (
    SELECT
        one.word_id AS word1_id, two.word_id AS word2_id, one.word AS a, two.word AS b, one.form AS form1, two.form AS form2,
        one.sentences AS with_a, two.sentences AS with_b
    FROM lx_study_nouns AS one JOIN lx_study_nouns AS two ON one.word_id < two.word_id AND one.sentences > 5 * $sentences / two.sentences
    WHERE one.form <> two.form
    ORDER BY lx_shuffled($seed, [word1_id, word2_id])
    LIMIT $most_pairs
),
counted AS (
    SELECT expected.*, coalesce(shared.count, 0) AS together
    FROM expected LEFT JOIN (FROM lx_shared_sentences WHERE corpus_id = $corpus_id) AS shared USING (word1_id, word2_id)
)
SELECT
    row_number() OVER (ORDER BY word1_id, word2_id) AS position, a, b, form1, form2, together,
    lx_yule_q(together, with_a - together, with_b - together, $sentences - with_a - with_b + together) AS q
FROM counted
WHERE q IS NOT NULL;

SELECT a, b, together, q FROM lx_study_pairs ORDER BY position;
