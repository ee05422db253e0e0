-- Makes lx_swap_pairs (sentence_id, version, a, b, q): the noun pairs of up to $sample sentences of the
-- sample, as they are (`real`), with one noun swapped, and with all swapped. Swapping shuffles the nouns
-- among the sentences, so real and fake have the same word frequencies. Q leaves out all of the sample's
-- documents.
CREATE TEMP TABLE lx_swap_pairs AS
WITH held_out AS (
    SELECT DISTINCT sentence_id, word_id
    FROM (SELECT sentence_id, unnest(tokens) AS word_id FROM lx_sentences)
    SEMI JOIN lx_study_nouns USING (word_id)
),
chosen AS (
    SELECT sentence_id FROM held_out GROUP BY sentence_id HAVING count(*) BETWEEN 3 AND 20
    ORDER BY lx_shuffled($seed, sentence_id) LIMIT $sample
),
slots AS (
    SELECT
        *,
        row_number() OVER (ORDER BY sentence_id, word_id) AS place,
        row_number() OVER (ORDER BY lx_shuffled($seed, [sentence_id, word_id])) AS shuffled_place
    FROM held_out SEMI JOIN chosen USING (sentence_id)
),
swapped AS (
    SELECT
        slot.sentence_id, slot.word_id, donor.word_id AS donor_id,
        slot.shuffled_place = min(slot.shuffled_place) OVER (PARTITION BY slot.sentence_id) AS is_the_one
    FROM slots AS slot JOIN slots AS donor ON donor.shuffled_place = slot.place
),
versions AS (
    SELECT DISTINCT
        sentence_id,
        unnest(['real', 'one', 'all']) AS version,
        unnest([word_id, if(is_the_one, donor_id, word_id), donor_id]) AS word_id
    FROM swapped
),
pairs AS (
    SELECT sentence_id, version, one.word_id AS word1_id, two.word_id AS word2_id
    FROM versions AS one JOIN versions AS two USING (sentence_id, version)
    WHERE one.word_id < two.word_id
),
training_words AS (
    SELECT word_id, word, sentences - count(*) AS sentences
    FROM lx_study_nouns
    JOIN held_out USING (word_id)
    GROUP BY word_id, word, sentences
),
held_out_pairs AS (
    SELECT one.word_id AS word1_id, two.word_id AS word2_id, count(*) AS count
    FROM held_out AS one
    JOIN held_out AS two USING (sentence_id)
    SEMI JOIN pairs ON word1_id = one.word_id AND word2_id = two.word_id
    GROUP BY ALL
),
counted AS (
    SELECT pairs.*, coalesce(everywhere.count, 0) - coalesce(held_out_pairs.count, 0) AS together
    FROM pairs
    LEFT JOIN (FROM lx_shared_sentences WHERE corpus_id = $corpus_id) AS everywhere USING (word1_id, word2_id)
    LEFT JOIN held_out_pairs USING (word1_id, word2_id)
)
SELECT
    sentence_id, version, one.word AS a, two.word AS b,
    lx_yule_q(
        together, one.sentences - together, two.sentences - together,
        $sentences - (SELECT count(*) FROM lx_sentences) - one.sentences - two.sentences + together
    ) AS q
FROM counted
JOIN training_words AS one ON one.word_id = word1_id
JOIN training_words AS two ON two.word_id = word2_id;
