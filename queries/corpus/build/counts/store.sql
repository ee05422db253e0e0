-- Fills lx_words and lx_ngrams from lx_given_counts. A word with no 1-gram of its own has the count 0.
INSERT INTO lx_words
WITH mentions AS (
    SELECT unnest(words) AS word, CASE WHEN len(words) = 1 THEN count ELSE 0 END AS count
    FROM lx_given_counts
    WHERE len(words) <= 5
    UNION ALL
    SELECT unnest(['<s>', '</s>']), 0
)
SELECT
    $corpus_id,
    row_number() OVER (ORDER BY list_position(['<s>', '</s>'], word) NULLS LAST, sum(count) DESC, word) - 1 AS id,
    word, sum(count), NULL, NULL, id - 1
FROM mentions
GROUP BY word
ORDER BY word;

INSERT INTO lx_ngrams
WITH ids AS (SELECT word, word_id FROM lx_words WHERE corpus_id = $corpus_id)
SELECT
    $corpus_id, len(given.words),
    first.word_id, second.word_id, third.word_id, fourth.word_id, fifth.word_id,
    sum(given.count)
FROM lx_given_counts AS given
JOIN ids AS first ON first.word = given.words[1]
JOIN ids AS second ON second.word = given.words[2]
LEFT JOIN ids AS third ON third.word = given.words[3]
LEFT JOIN ids AS fourth ON fourth.word = given.words[4]
LEFT JOIN ids AS fifth ON fifth.word = given.words[5]
WHERE len(given.words) <= 5
GROUP BY ALL
ORDER BY ALL;
