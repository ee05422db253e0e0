-- One row per token of two texts, and per phrase of two or three tokens, with the key to look it up by.
CREATE MACRO lx_text_spans(lx_tokens1, lx_tokens2, lx_lexicon) AS TABLE
WITH lx_given AS (SELECT [lx_tokens1, lx_tokens2] AS texts, lx_lexicon AS lexicon_id),

lx_texts AS (
    SELECT lx_given.lexicon_id, unnest([1, 2]) AS side, unnest(lx_given.texts) AS tokens FROM lx_given
),

lx_places AS (
    SELECT
        lx_texts.lexicon_id,
        lx_texts.side,
        generate_subscripts(lx_texts.tokens, 1)::INTEGER AS place,
        unnest(lx_texts.tokens) AS word1,
        unnest(lx_texts.tokens[2:]) AS word2,
        unnest(lx_texts.tokens[3:]) AS word3
    FROM lx_texts
),

lx_spans AS (
    SELECT
        lx_places.lexicon_id,
        lx_places.side,
        lx_places.place,
        unnest([1, 2, 3]) AS span,
        unnest([
            lx_places.word1,
            CASE WHEN NOT (lx_text_is_filler(lx_places.word1) OR lx_text_is_filler(lx_places.word2))
                THEN lx_places.word1 || ' ' || lx_places.word2 END,
            CASE WHEN NOT (lx_text_is_filler(lx_places.word1) OR lx_text_is_filler(lx_places.word3))
                THEN lx_places.word1 || ' ' || lx_places.word2 || ' ' || lx_places.word3 END
        ]) AS form
    FROM lx_places
)

SELECT lx_spans.*, lx_text_key(lx_spans.form) AS form_key FROM lx_spans WHERE lx_spans.form IS NOT NULL;

-- How much a word counts: a bell curve over its commonness, times a factor for each class that it is in.
-- A word that is not in lx_text_forms is taken to be rare.
CREATE MACRO lx_text_weight(lx_kind, lx_commonness, lx_concrete, lx_adverb, lx_weights) AS exp(
    coalesce(
        lx_weights['commonness'] * lx_commonness * lx_commonness
        + lx_weights['concrete'] * lx_concrete + lx_weights['adverb'] * lx_adverb,
        0
    )
    + CASE lx_kind WHEN 'number' THEN lx_weights['number'] WHEN 'negation' THEN lx_weights['negation'] ELSE 0 END
);

-- One row per token of two texts, and per phrase that the lexicon knows. Phrases weigh nothing: a match
-- of theirs is credited to their words. `term` is the same for all forms of a lemma.
CREATE MACRO lx_text_words(lx_tokens1, lx_tokens2, lx_lexicon) AS TABLE
SELECT
    lx_span.side,
    lx_span.place,
    lx_span.span,
    lx_span.form,
    lx_known.term_id,
    coalesce(lx_known.term_id, lx_span.form_key) AS term,
    coalesce(lx_known.kind, lx_text_kind(lx_span.form)) AS kind,
    if(lx_span.span > 1, 0, lx_text_weight(
        coalesce(lx_known.kind, lx_text_kind(lx_span.form)),
        lx_known.commonness, lx_known.concrete, lx_known.adverb, lx_fitted
    )) AS weight
FROM lx_text_spans(lx_tokens1, lx_tokens2, lx_lexicon) AS lx_span
LEFT JOIN lx_text_forms AS lx_known
    ON lx_known.form_key = lx_span.form_key AND lx_known.lexicon_id = lx_span.lexicon_id
CROSS JOIN lx_text_weights AS lx_fitted
WHERE lx_span.span = 1 OR lx_known.term_id IS NOT NULL;
