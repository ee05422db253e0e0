-- The first `k` occurrences of a word, each with up to `width` words of its sentence on either side:
-- before, word, after, document and sentence (its number in the corpus, from 0). With `other`, only
-- sentences that also hold that word. k := NULL gives all.
CREATE MACRO concordance(word, other := NULL, corpus := NULL, k := 20, width := 7) AS TABLE
WITH lx_sought AS MATERIALIZED (
    SELECT lx_within, lx_span, lx_word_id(lx_one, lx_within) AS lx_id1, lx_word_id(lx_two, lx_within) AS lx_id2
    FROM (VALUES (word::VARCHAR, coalesce(other::VARCHAR, word::VARCHAR), lx_text_corpus_id(corpus), width::INTEGER))
        AS lx_asked_words (lx_one, lx_two, lx_within, lx_span)
    WHERE CASE WHEN lx_span BETWEEN 0 AND 1000 THEN true ELSE lx_fail('The width must be between 0 and 1000.') = 0 END
),
lx_found AS MATERIALIZED (
    FROM (
        SELECT lx_sought.*, lx_sentences.sentence_id AS lx_sentence
        FROM lx_sought JOIN lx_sentences ON lx_sentences.corpus_id = lx_sought.lx_within
        WHERE list_contains(lx_sentences.tokens, lx_id1) AND list_contains(lx_sentences.tokens, lx_id2)
    )
    QUALIFY row_number() OVER (ORDER BY lx_sentence) <= lx_at_most('k', k)
),
-- As rows, so that an enormous sentence is not copied for each of its hits.
lx_places AS MATERIALIZED (
    SELECT
        lx_found.*, lx_sentences.document_id AS lx_document,
        generate_subscripts(lx_sentences.tokens, 1) AS lx_place, unnest(lx_sentences.tokens) AS lx_id
    FROM lx_found JOIN lx_sentences ON corpus_id = lx_within AND sentence_id = lx_sentence
),
lx_hits AS (
    FROM lx_places WHERE lx_id = lx_id1 QUALIFY row_number() OVER (ORDER BY lx_sentence, lx_place) <= lx_at_most('k', k)
),
lx_around AS (
    SELECT lx_sentence, lx_place AS lx_hit, unnest(range(lx_place - lx_span, lx_place + lx_span + 1)) AS lx_place
    FROM lx_hits
)
SELECT
    coalesce(string_agg(lx_words.word, ' ' ORDER BY lx_place) FILTER (lx_place < lx_hit), '') AS before,
    min(lx_words.word) FILTER (lx_place = lx_hit) AS word,
    coalesce(string_agg(lx_words.word, ' ' ORDER BY lx_place) FILTER (lx_place > lx_hit), '') AS after,
    min(lx_documents.name) AS document,
    lx_sentence AS sentence
FROM lx_around
JOIN lx_places USING (lx_sentence, lx_place)
LEFT JOIN lx_words ON lx_words.corpus_id = lx_within AND lx_words.word_id = lx_id
LEFT JOIN lx_documents ON lx_documents.corpus_id = lx_within AND lx_documents.document_id = lx_document
GROUP BY lx_sentence, lx_hit
ORDER BY lx_sentence, lx_hit;
