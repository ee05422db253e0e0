-- The terms of one text among which near matches are sought: its 200 weightiest, as the work is quadratic.
CREATE MACRO lx_text_weightiest(lx_terms) AS
    CASE WHEN len(lx_terms) > 200 THEN list_reverse_sort(lx_terms)[:200] ELSE lx_terms END;

-- One row for two tokenised texts: their score and what it is made of.
--
-- A word is matched with strength 1 if its lemma is in both texts, else by its best near match among the
-- other text's unshared words. The overlap is the weighted mean strength over both texts, after
-- Sultan, Bethard and Sumner's aligner; the score is overlap ^ exponent x penalty.
--
-- No step is read twice, since DuckDB would then copy the texts into each of its rows.
CREATE MACRO lx_text_comparison(lx_tokens1, lx_tokens2, lx_lexicon) AS TABLE
WITH lx_terms AS (
    SELECT
        min(lx_word.lexicon_id) AS lexicon_id,
        sum(lx_word.weight) AS weight,
        bit_or(lx_word.side) AS sides,  -- 3 if both texts have it
        min(lx_word.place) AS place,
        min(lx_word.span) AS span,
        min(lx_word.form) AS form,
        min(lx_word.term_id) AS term_id,
        min(lx_word.kind) AS kind
    FROM lx_text_words(lx_tokens1, lx_tokens2, lx_lexicon) AS lx_word
    GROUP BY lx_word.term
),

lx_totals AS (
    SELECT
        min(lx_terms.lexicon_id) AS lexicon_id,
        sum(lx_terms.weight) AS total,
        sum(CASE WHEN lx_terms.sides = 3 THEN lx_terms.weight ELSE 0 END) AS shared,
        bit_or(CASE WHEN lx_terms.kind = 'negation' THEN lx_terms.sides ELSE 0 END) IN (1, 2) AS one_negated,
        bit_or(CASE
            WHEN lx_terms.kind = 'number' AND lx_terms.sides < 3 THEN lx_terms.sides
            ELSE 0
        END) = 3 AS numbers_differ,
        coalesce(list({
            'weight': round(lx_terms.weight, 9),
            'place': lx_terms.place,
            'span': lx_terms.span,
            'side': lx_terms.sides,
            'form': lx_terms.form,
            'term_id': coalesce(lx_terms.term_id, 0),
            'is_number': lx_terms.kind = 'number'
        }) FILTER (lx_terms.sides < 3 AND lx_terms.kind IN ('content', 'number')), []) AS unshared
    FROM lx_terms
),

lx_leftovers AS (
    SELECT
        lx_totals.* EXCLUDE (unshared),
        lx_text_weightiest(list_filter(lx_totals.unshared, lambda lx_term: lx_term.side = 1)) AS terms1,
        lx_text_weightiest(list_filter(lx_totals.unshared, lambda lx_term: lx_term.side = 2)) AS terms2
    FROM lx_totals
),

lx_matched AS (
    SELECT
        lx_leftovers.*,
        lx_text_near_matches(
            lx_leftovers.terms1, lx_leftovers.terms2, lx_leftovers.one_negated, lx_leftovers.lexicon_id
        ) AS matches
    FROM lx_leftovers
),

lx_credited AS (
    SELECT
        lx_matched.*,
        coalesce(list_sum(list_transform(
            lx_matched.terms1 || lx_matched.terms2,
            lambda lx_term: lx_term.weight * list_max(list_transform(
                lx_matched.matches,
                lambda lx_near: CASE
                    WHEN lx_text_covers(lx_near, lx_term.side, lx_term.place) THEN lx_near.strength
                    ELSE 0
                END
            ))
        )), 0) AS near,
        coalesce(list_max(list_transform(lx_matched.matches, lambda lx_near: lx_near.opposition)), 0) AS opposition,
        lx_matched.one_negated AND NOT list_contains(
            list_transform(lx_matched.matches, lambda lx_near: lx_near.relation), 'antonym'
        ) AS negation_differs
    FROM lx_matched
),

lx_parts AS (
    SELECT
        lx_credited.*,
        (lx_credited.shared + lx_credited.near) / lx_credited.total AS overlap,
        -- The more information two texts share, the more people forgive the rest. A weight of 5 is usual
        -- for two sentences, and few reach 20.
        exp(
            lx_fitted.exponent + lx_fitted.information * ln((1 + least(lx_credited.shared + lx_credited.near, 20)) / 6)
        ) AS exponent,
        exp(
            lx_fitted.negation_clash * lx_credited.negation_differs::INTEGER
            + lx_fitted.number_clash * lx_credited.numbers_differ::INTEGER
            + lx_fitted.antonym_clash * lx_credited.opposition
        ) AS penalty
    FROM lx_credited LEFT JOIN lx_text_weights AS lx_fitted ON lx_fitted.lexicon_id = lx_credited.lexicon_id
)

-- Rounding hides the order in which threads happened to add the weights.
SELECT lx_parts.*, round(pow(lx_parts.overlap, lx_parts.exponent) * lx_parts.penalty, 9) AS score FROM lx_parts;

-- One row: the words of a caller's two texts, whether the texts are equal, and the lexicon's id. DuckDB takes
-- VALUES alone to be one row however many the caller has, and would hold every word of every pair in its joins.
CREATE MACRO lx_text_pair(lx_one, lx_other, lx_name) AS TABLE
SELECT
    lx_normalised_words(lx_two.lx_a) AS lx_first,
    lx_normalised_words(lx_two.lx_b) AS lx_second,
    lx_two.lx_a = lx_two.lx_b AS lx_equal,
    lx_two.lx_id
FROM (VALUES (lx_one::VARCHAR, lx_other::VARCHAR, lx_lexicon_id(lx_name))) AS lx_two (lx_a, lx_b, lx_id)
RIGHT JOIN (SELECT 1 AS lx_each) AS lx_caller ON true;

-- How alike two texts are in meaning, from 0 to 1. It is symmetric, 1 for equal texts, and NULL if either
-- is NULL. Words are weighted by rarity and matched by lemma, WordNet's links and glosses, and spelling.
-- Example: SELECT text_similarity('A man plays a guitar.', 'Someone is playing an instrument.')
CREATE MACRO text_similarity(a, b, lexicon := NULL) AS (
    -- The inner query is given words and not texts, or each of its rows would carry both texts.
    SELECT CASE WHEN lx_both.lx_equal THEN 1 WHEN NOT lx_both.lx_equal THEN (
        SELECT coalesce(lx_result.score, 0)
        FROM lx_text_comparison(lx_both.lx_first, lx_both.lx_second, lx_both.lx_id) AS lx_result
    ) END
    FROM lx_text_pair(a, b, lexicon) AS lx_both
);
