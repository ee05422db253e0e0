-- A number that stands for a token. Unlike hash(), MD5 is the same in every version of DuckDB.
CREATE MACRO lx_text_key(lx_token) AS (md5_number_lower(lx_token) >> 1)::BIGINT;

-- A number that stands for up to three tokens, from their keys; 0 is the key of no token.
CREATE MACRO lx_text_phrase_key(lx_key1, lx_key2, lx_key3) AS xor(xor(lx_key1, lx_key2 >> 1), lx_key3 >> 2);

-- What part a token plays, as far as its spelling tells.
CREATE MACRO lx_text_kind(lx_token) AS CASE WHEN lx_token >= '0' AND lx_token < ':' THEN 'number' ELSE 'content' END;

-- One row per token of two texts, and per phrase of two or three tokens, with the key to look it up by.
-- `form` is the first token.
CREATE MACRO lx_text_spans(lx_tokens1, lx_tokens2, lx_lexicon) AS TABLE
WITH lx_given AS (SELECT [lx_tokens1, lx_tokens2] AS lx_both, lx_lexicon AS lx_id),

lx_texts AS (
    SELECT lx_given.lx_id, unnest([1, 2]::TINYINT[]) AS side, unnest(lx_given.lx_both) AS tokens FROM lx_given
),

lx_keyed AS (
    SELECT lx_texts.*, list_transform(lx_texts.tokens, lambda lx_token: lx_text_key(lx_token)) AS keys
    FROM lx_texts
),

lx_places AS (
    SELECT
        lx_keyed.lx_id AS lexicon_id,
        lx_keyed.side,
        generate_subscripts(lx_keyed.tokens, 1)::INTEGER AS place,
        unnest(lx_keyed.tokens) AS form,
        unnest(lx_keyed.keys) AS key1,
        unnest(lx_keyed.keys[2:]) AS key2,
        unnest(lx_keyed.keys[3:]) AS key3
    FROM lx_keyed
),

lx_spans AS (SELECT lx_places.*, unnest([1, 2, 3]::TINYINT[]) AS span FROM lx_places)

SELECT
    lx_spans.* EXCLUDE (key1, key2, key3),
    lx_text_phrase_key(
        lx_spans.key1,
        CASE WHEN lx_spans.span > 1 THEN lx_spans.key2 ELSE 0 END,
        CASE WHEN lx_spans.span > 2 THEN lx_spans.key3 ELSE 0 END
    ) AS form_key
FROM lx_spans
-- Over a third of all phrases would start with one of these words, and hardly a lemma does.
WHERE lx_spans.span = 1 OR lx_spans.form NOT IN ('the', 'a', 'and', 'of', 'is', 'are', 'was', 'that', 'to', 'i');

-- One row per token of two texts, and per phrase that the lexicon knows. `term` is the same for all forms of a lemma.
-- A word's weight is a bell curve over its commonness, times a factor for each class that it is in; one that is not
-- in lx_text_forms is taken to be rare. Phrases weigh nothing: a match of theirs is credited to their words.
CREATE MACRO lx_text_words(lx_tokens1, lx_tokens2, lx_lexicon) AS TABLE
WITH lx_found AS (
    SELECT
        lx_span.* EXCLUDE (form_key),
        lx_known.term_id,
        coalesce(lx_known.term_id, lx_span.form_key) AS term,
        coalesce(lx_known.kind, lx_text_kind(lx_span.form)) AS kind,
        lx_known.commonness,
        lx_known.concrete,
        lx_known.adverb
    FROM lx_text_spans(lx_tokens1, lx_tokens2, lx_lexicon) AS lx_span
    LEFT JOIN lx_text_forms AS lx_known
        ON lx_known.form_key = lx_span.form_key AND lx_known.lexicon_id = lx_span.lexicon_id
    WHERE lx_span.span = 1 OR lx_known.term_id IS NOT NULL
)

SELECT
    lx_found.* EXCLUDE (commonness, concrete, adverb),
    CASE WHEN lx_found.span > 1 THEN 0 ELSE exp(
        coalesce(
            lx_fitted.commonness * lx_found.commonness * lx_found.commonness
            + lx_fitted.concrete * lx_found.concrete + lx_fitted.adverb * lx_found.adverb,
            0
        )
        + CASE lx_found.kind WHEN 'number' THEN lx_fitted.number WHEN 'negation' THEN lx_fitted.negation ELSE 0 END
    ) END AS weight
FROM lx_found LEFT JOIN lx_text_weights AS lx_fitted ON lx_fitted.lexicon_id = lx_found.lexicon_id;
