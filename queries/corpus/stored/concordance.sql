-- The first `k` occurrences of a word, each with up to `width` words of its sentence on either side:
-- before, word, after, document and sentence (its number in the corpus, from 0). With `other`, only
-- sentences that also hold that word. k := NULL gives all.
CREATE MACRO concordance(word, other := NULL, corpus := NULL, k := 20, width := 7) AS TABLE
WITH lx_corpus (corpus_id) AS MATERIALIZED (SELECT lx_text_corpus_id(corpus)),
lx_sought (word_id, other_id) AS MATERIALIZED (
    SELECT
        lx_word_id(word, (FROM lx_corpus)),
        lx_word_id(coalesce(other, word), (FROM lx_corpus))
),
lx_found AS MATERIALIZED (
    SELECT lx_sentences.sentence_id, lx_sentences.document_id, lx_sentences.tokens
    FROM lx_sentences
    WHERE lx_sentences.corpus_id = (FROM lx_corpus)
        AND list_contains(lx_sentences.tokens, (SELECT lx_sought.word_id FROM lx_sought))
        AND list_contains(lx_sentences.tokens, (SELECT lx_sought.other_id FROM lx_sought))
    ORDER BY lx_sentences.sentence_id
    LIMIT k
),
-- As rows, so that an enormous sentence is not copied for each of its hits.
lx_places AS MATERIALIZED (
    SELECT
        lx_found.sentence_id, lx_found.document_id,
        generate_subscripts(lx_found.tokens, 1) AS place, unnest(lx_found.tokens) AS word_id
    FROM lx_found
),
lx_hits AS (
    SELECT lx_places.sentence_id, lx_places.place
    FROM lx_places JOIN lx_sought USING (word_id)
    ORDER BY lx_places.sentence_id, lx_places.place
    LIMIT k
),
lx_around AS (
    SELECT
        lx_hits.sentence_id, lx_hits.place AS hit,
        unnest(range(-least(abs(width), 1000), least(abs(width), 1000) + 1)) AS shift
    FROM lx_hits
)
SELECT
    coalesce(string_agg(lx_words.word, ' ' ORDER BY lx_around.shift) FILTER (lx_around.shift < 0), '') AS before,
    min(lx_words.word) FILTER (lx_around.shift = 0) AS word,
    coalesce(string_agg(lx_words.word, ' ' ORDER BY lx_around.shift) FILTER (lx_around.shift > 0), '') AS after,
    min(lx_documents.name) AS document,
    lx_around.sentence_id AS sentence
FROM lx_around
JOIN lx_places ON lx_places.sentence_id = lx_around.sentence_id AND lx_places.place = lx_around.hit + lx_around.shift
JOIN lx_words ON lx_words.word_id = lx_places.word_id AND lx_words.corpus_id = (FROM lx_corpus)
JOIN lx_documents ON lx_documents.document_id = lx_places.document_id AND lx_documents.corpus_id = (FROM lx_corpus)
WHERE CASE WHEN width BETWEEN 0 AND 1000 THEN true ELSE error('The width must be between 0 and 1000.') END
GROUP BY lx_around.sentence_id, lx_around.hit
ORDER BY lx_around.sentence_id, lx_around.hit;
