-- Why two texts got their text_similarity. One row per word: `side` (a or b), `position`, `word`, its share
-- of all the `weight`, the `match` in the other text and its `match_position`, their `relation` and its
-- `strength` from 0 to 1. Every row repeats the totals: overlap = sum(weight * strength), and
-- score = overlap ^ exponent * penalty.
-- Example: FROM text_alignment('A man plays a guitar.', 'Someone is playing an instrument.')
CREATE MACRO text_alignment(a, b, lexicon := NULL) AS TABLE
WITH lx_both AS MATERIALIZED (FROM lx_text_pair(a, b, lexicon) AS lx_given WHERE lx_given.lx_equal IS NOT NULL),

lx_spelled AS MATERIALIZED (
    SELECT lx_word.*, min(lx_word.place) OVER (PARTITION BY lx_word.side, lx_word.term) AS first_place
    FROM lx_both, lx_text_words(lx_both.lx_first, lx_both.lx_second, lx_both.lx_id) AS lx_word
),

lx_result AS MATERIALIZED (
    SELECT lx_parts.* FROM lx_both, lx_text_comparison(lx_both.lx_first, lx_both.lx_second, lx_both.lx_id) AS lx_parts
),

-- A repeated word is shown with the other text's use of it that comes at the same turn, or else its last.
lx_turns AS (
    SELECT
        lx_spelled.*,
        row_number() OVER (PARTITION BY lx_spelled.side, lx_spelled.term ORDER BY lx_spelled.place) AS turn,
        count(*) OVER (PARTITION BY lx_spelled.side, lx_spelled.term) AS turns,
        lead(lx_spelled.form, 1) OVER lx_in_order AS second,
        lead(lx_spelled.form, 2) OVER lx_in_order AS third
    FROM lx_spelled
    WHERE lx_spelled.span = 1
    WINDOW lx_in_order AS (PARTITION BY lx_spelled.side ORDER BY lx_spelled.place)
),

lx_exact AS (
    SELECT
        lx_word.side,
        lx_word.place,
        lx_twin.place AS match_place,
        lx_twin.form AS match,
        CASE
            WHEN lx_word.form = lx_twin.form THEN 'same'
            WHEN lx_word.kind = 'number' THEN 'number'
            ELSE 'inflection'
        END AS relation
    FROM lx_turns AS lx_word
    JOIN lx_turns AS lx_last ON lx_last.term = lx_word.term AND lx_last.side = 3 - lx_word.side AND lx_last.turn = 1
    JOIN lx_turns AS lx_twin
        ON lx_twin.term = lx_word.term AND lx_twin.side = lx_last.side
        AND lx_twin.turn = least(lx_word.turn, lx_last.turns)
),

lx_matches AS (SELECT unnest(lx_result.matches, recursive := true) FROM lx_result),

lx_directed AS (
    SELECT
        unnest([1, 2]) AS side,
        unnest([lx_matches.place1, lx_matches.place2]) AS place,
        unnest([lx_matches.span1, lx_matches.span2]) AS span,
        unnest([lx_matches.place2, lx_matches.place1]) AS match_place,
        unnest([lx_matches.span2, lx_matches.span1]) AS match_span,
        lx_matches.relation,
        lx_matches.strength
    FROM lx_matches
),

lx_covered AS (
    SELECT lx_directed.*, lx_directed.place + unnest(range(lx_directed.span)) AS covered FROM lx_directed
),

lx_unshared AS (SELECT unnest(lx_result.terms1 || lx_result.terms2, recursive := true) FROM lx_result),

lx_near AS (
    SELECT
        lx_covered.side,
        lx_covered.covered AS place,
        max({
            'strength': lx_covered.strength,
            'place': lx_covered.match_place,
            'relation': lx_covered.relation,
            'form': concat_ws(
                ' ', lx_partner.form,
                CASE WHEN lx_covered.match_span > 1 THEN lx_partner.second END,
                CASE WHEN lx_covered.match_span > 2 THEN lx_partner.third END
            )
        }) AS best
    FROM lx_covered
    JOIN lx_unshared
        ON lx_unshared.side = lx_covered.side AND lx_unshared.place = lx_covered.covered AND lx_unshared.span = 1
    JOIN lx_turns AS lx_partner ON lx_partner.side = 3 - lx_covered.side AND lx_partner.place = lx_covered.match_place
    GROUP BY lx_covered.side, lx_covered.covered
)

SELECT
    CASE WHEN lx_word.side = 1 THEN 'a' ELSE 'b' END AS side,
    lx_word.place AS position,
    lx_word.form AS word,
    lx_word.weight / lx_result.total AS weight,
    coalesce(lx_exact.match, lx_near.best.form) AS match,
    coalesce(lx_exact.match_place, lx_near.best.place) AS match_position,
    coalesce(lx_exact.relation, lx_near.best.relation) AS relation,
    CASE WHEN lx_exact.match IS NULL THEN coalesce(lx_near.best.strength, 0) ELSE 1 END AS strength,
    lx_result.overlap,
    lx_result.exponent,
    lx_result.penalty,
    lx_result.score
FROM lx_spelled AS lx_word
LEFT JOIN lx_exact ON lx_exact.side = lx_word.side AND lx_exact.place = lx_word.place
LEFT JOIN lx_near ON lx_near.side = lx_word.side AND lx_near.place = lx_word.first_place
CROSS JOIN lx_result
WHERE lx_word.span = 1
ORDER BY lx_word.side, lx_word.place;
