-- A text's distinct terms that are not function words, or those if it has nothing else, with their weights.
CREATE MACRO lx_text_profile(lx_tokens, lx_lexicon) AS (
    SELECT coalesce(
        list({'term': lx_term.term, 'weight': lx_term.weight}) FILTER (lx_term.kind <> 'function'),
        list({'term': lx_term.term, 'weight': lx_term.weight})
    )
    FROM (
        SELECT lx_word.term, min(lx_word.kind) AS kind, round(sum(lx_word.weight), 9) AS weight
        FROM lx_text_words(lx_tokens, []::VARCHAR[], lx_lexicon) AS lx_word
        WHERE lx_word.span = 1
        GROUP BY lx_word.term
    ) AS lx_term
);

-- The pairs of rows in a table whose texts have a text_similarity of at least `threshold`, best first: `row_a`
-- and `row_b` (their numbers, from 1), `a`, `b` and `score`. A repeated text is paired with its first copy,
-- which alone stands for it in other pairs.
--
-- Two texts are scored only if they share two of their six rarest terms (one, if both are very short), and
-- the terms that they share are heavy enough to put the threshold in reach.
-- Example: FROM near_duplicates('my_table', text_column := 'headline', threshold := 0.9)
CREATE MACRO near_duplicates(texts, text_column := 'text', threshold := 0.8, lexicon := NULL) AS TABLE
WITH lx_call AS MATERIALIZED (
    SELECT
        lx_asked.name,
        lx_lexicon_id(lx_asked.name) AS id,
        CASE WHEN lx_asked.score > 0 AND lx_asked.score <= 1 THEN lx_asked.score ELSE lx_fail(
            'The threshold must be above 0 and at most 1, not ' || coalesce(lx_asked.score::VARCHAR, 'NULL') || '.'
        ) END AS score
    FROM (VALUES (threshold::DOUBLE, lexicon::VARCHAR)) AS lx_asked (score, name)
),

lx_rows AS MATERIALIZED (
    SELECT
        lx_given.lx_row AS row,
        lx_given.lx_text AS text,
        min(lx_given.lx_row) OVER (PARTITION BY lx_given.lx_text) AS first_row
    FROM lx_text_column(texts, text_column) AS lx_given
    WHERE trim(lx_given.lx_text) <> ''
),

lx_tokenised AS (
    SELECT lx_rows.row, lx_normalised_words(lx_rows.text) AS tokens, lx_call.id
    FROM lx_rows, lx_call
    WHERE lx_rows.row = lx_rows.first_row
),

lx_profiles AS MATERIALIZED (
    SELECT lx_tokenised.row, lx_text_profile(lx_tokenised.tokens, lx_tokenised.id) AS terms FROM lx_tokenised
),

lx_terms AS MATERIALIZED (SELECT lx_profiles.row, unnest(lx_profiles.terms, recursive := true) FROM lx_profiles),

-- A term that only one text has can lead to no pair.
lx_repeated AS (
    SELECT lx_terms.term, count(*) AS texts_with FROM lx_terms GROUP BY lx_terms.term HAVING count(*) > 1
),

lx_rarest AS (
    SELECT
        lx_terms.row,
        list_transform(
            list_sort(list([lx_repeated.texts_with, lx_terms.term]))[:6], lambda lx_entry: lx_entry[2]
        ) AS terms
    FROM lx_terms JOIN lx_repeated ON lx_repeated.term = lx_terms.term
    GROUP BY lx_terms.row
),

lx_signatures AS (
    SELECT
        lx_rarest.row,
        unnest(flatten(list_transform(lx_rarest.terms, lambda lx_one, lx_place: list_transform(
            lx_rarest.terms[lx_place + (len(lx_rarest.terms) > 3)::INTEGER:], lambda lx_other: hash(lx_one, lx_other)
        )))) AS signature
    FROM lx_rarest
),

-- A signature that very many texts have is split into blocks, which keeps the work linear.
lx_blocks AS MATERIALIZED (
    SELECT
        lx_signatures.row,
        lx_signatures.signature,
        (row_number() OVER (PARTITION BY lx_signatures.signature ORDER BY lx_signatures.row) - 1) // 200 AS block
    FROM lx_signatures
),

lx_met AS (
    SELECT DISTINCT lx_one.row AS row_a, lx_other.row AS row_b
    FROM lx_blocks AS lx_one
    JOIN lx_blocks AS lx_other
        ON lx_other.signature = lx_one.signature AND lx_other.block = lx_one.block AND lx_other.row > lx_one.row
),

lx_sizes AS MATERIALIZED (
    SELECT lx_terms.row, list(lx_terms.term) AS terms, list(lx_terms.weight) AS weights, sum(lx_terms.weight) AS total
    FROM lx_terms
    GROUP BY lx_terms.row
),

-- Exact matches nearly always supply 0.6 of a score; near matches and the exponent do the rest.
lx_in_reach AS MATERIALIZED (
    SELECT lx_met.row_a, lx_met.row_b
    FROM lx_met
    JOIN lx_sizes AS lx_one ON lx_one.row = lx_met.row_a
    JOIN lx_sizes AS lx_other ON lx_other.row = lx_met.row_b
    CROSS JOIN lx_call
    WHERE list_sum(list_transform(
        lx_one.terms,
        lambda lx_term, lx_place: lx_one.weights[lx_place] + lx_other.weights[list_position(lx_other.terms, lx_term)]
    )) >= 0.6 * lx_call.score * (lx_one.total + lx_other.total)
),

lx_scored AS MATERIALIZED (
    SELECT
        lx_in_reach.row_a,
        lx_in_reach.row_b,
        lx_one.text AS a,
        lx_other.text AS b,
        text_similarity(lx_one.text, lx_other.text, lexicon := lx_call.name) AS score
    FROM lx_in_reach
    JOIN lx_rows AS lx_one ON lx_one.row = lx_in_reach.row_a
    JOIN lx_rows AS lx_other ON lx_other.row = lx_in_reach.row_b
    CROSS JOIN lx_call
)

SELECT lx_scored.* FROM lx_scored JOIN lx_call ON lx_scored.score >= lx_call.score
UNION ALL
SELECT lx_rows.first_row, lx_rows.row, lx_rows.text, lx_rows.text, 1 FROM lx_rows WHERE lx_rows.row > lx_rows.first_row
ORDER BY 5 DESC, 1, 2;
