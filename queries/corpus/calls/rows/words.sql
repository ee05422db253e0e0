-- For $low, and for each word and inflection up to $high: its id, its number of sentences, and the long ones.
WITH typed (text) AS (
    SELECT $low
    UNION
    SELECT word FROM lx_words WHERE corpus_id = $corpus_id AND word BETWEEN $low AND $high AND $low < $high
    UNION
    SELECT form FROM lx_corpus_lemmas WHERE corpus_id = $corpus_id AND form BETWEEN $low AND $high AND $low < $high
),

found AS (SELECT text, $corpus_id AS corpus_id, lx_word_id(text, $corpus_id) AS word_id FROM typed)

SELECT text, word_id, sentences, list(sentence_id) FILTER (sentence_id IS NOT NULL)
FROM found
JOIN lx_words USING (corpus_id, word_id)
LEFT JOIN lx_long_sentences USING (corpus_id, word_id)
WHERE word_id > 1
GROUP BY ALL
ORDER BY text;
