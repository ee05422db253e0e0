-- Stages lx_own_counts from a corpus. Each word, and each run of words that is a multi-word lemma, gives its
-- count to every synset that it can mean, whole or in equal shares. Function words are not counted as nouns.
CREATE OR REPLACE TEMP TABLE lx_own_counts AS
WITH words AS (
    SELECT word_id, lx_word_key(word) AS form, count FROM lx_words WHERE corpus_id = lx_corpus_id($corpus)
),

meanings AS (
    SELECT form, node_id
    FROM lx_word_senses
    WHERE lexicon_id = $lexicon_id AND NOT (pos = 'n' AND form IN (SELECT word FROM lx_function_words))
),

openings AS (
    SELECT DISTINCT one.word_id AS first_id, two.word_id AS second_id, len(phrase.parts) AS size
    FROM (SELECT DISTINCT string_split(form, '_') AS parts FROM meanings WHERE contains(form, '_')) AS phrase
    INNER JOIN words AS one ON phrase.parts[1] = one.form
    INNER JOIN words AS two ON phrase.parts[2] = two.form
),

places AS (
    SELECT tokens, generate_subscripts(tokens, 1) AS place, unnest(tokens) AS first_id, unnest(tokens[2:]) AS second_id
    FROM lx_sentences
    WHERE corpus_id = lx_corpus_id($corpus)
),

runs AS (
    SELECT tokens[place:place + size - 1] AS run, count(*) AS count
    FROM places
    LEFT JOIN openings USING (first_id, second_id)
    WHERE place + coalesce(size, len(tokens) + 1) - 1 <= len(tokens)
    GROUP BY run
    UNION ALL
    -- Ready-made counts have n-grams and no sentences.
    SELECT [word1_id, word2_id, word3_id, word4_id, word5_id][1:n], count
    FROM lx_ngrams
    SEMI JOIN openings ON word1_id = first_id AND word2_id = second_id AND n = size
    WHERE corpus_id = (SELECT corpus_id FROM lx_corpora WHERE corpus_id = lx_corpus_id($corpus) AND sentences IS NULL)
),

forms AS (
    SELECT form, count FROM words
    UNION ALL
    SELECT string_agg(words.form, '_' ORDER BY part.place), part.count
    FROM (SELECT run, count, unnest(run) AS word_id, generate_subscripts(run, 1) AS place FROM runs) AS part
    INNER JOIN words USING (word_id)
    GROUP BY part.run, part.count
),

portions AS (
    SELECT form, node_id, CASE WHEN $share THEN 1 / count(*) OVER (PARTITION BY form) ELSE 1 END AS portion
    FROM meanings
)

SELECT node_id, count * portion AS count FROM forms INNER JOIN portions USING (form);

SELECT count(*) FROM lx_own_counts;
