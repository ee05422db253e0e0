-- Simple Good-Turing (Gale and Sampson 1995). `counts` lists each r, and `frequencies` the number N(r) of
-- events seen r times. One row per r: (count, probability) of one such event. The row for count 0 has the
-- probability of all unseen events together, N(1) / N, or a half if every event was seen once.
--
-- r* = (r + 1) N(r + 1) / N(r) until that is within 1.96 standard deviations of the value from a straight
-- line fitted to the logarithms; from then on the line gives r*.
CREATE MACRO simple_good_turing(counts, frequencies) AS TABLE
WITH lx_classes AS (
    SELECT
        unnest(CASE
            WHEN len(lx_rs) <> len(lx_ns)
                THEN [lx_fail(concat('There are ', len(lx_rs), ' counts but ', len(lx_ns), ' frequencies.'))]
            ELSE lx_rs
        END) AS lx_r,
        unnest(lx_ns) AS lx_n
    FROM (VALUES (counts::DOUBLE[], frequencies::DOUBLE[])) AS lx_args (lx_rs, lx_ns)
),
lx_spaced AS (
    SELECT
        lx_r, lx_n,
        lag(lx_r, 1, 0) OVER lx_rising AS lx_below,
        lead(lx_r) OVER lx_rising AS lx_above,
        CASE WHEN lx_above = lx_r + 1 THEN lead(lx_n) OVER lx_rising END AS lx_next_n,
        2 * lx_n / (coalesce(lx_above, 2 * lx_r - lx_below) - lx_below) AS lx_density
    FROM lx_classes
    WHERE lx_r > 0 AND lx_n > 0
    WINDOW lx_rising AS (ORDER BY lx_r)
),
lx_estimates AS (
    SELECT
        lx_r, lx_n,
        CASE
            WHEN count(*) OVER () > 1 THEN regr_slope(ln(lx_density), ln(lx_r)) OVER ()
            ELSE -1
        END AS lx_slope,
        (lx_r + 1) * pow(1 + 1 / lx_r, lx_slope) AS lx_fitted,
        (lx_r + 1) * lx_next_n / lx_n AS lx_turing,
        (lx_r + 1) / lx_n * sqrt(lx_next_n * (1 + lx_next_n / lx_n)) AS lx_deviation
    FROM lx_spaced
),
lx_chosen AS (
    SELECT
        lx_r, lx_n,
        CASE
            WHEN bool_and(
                coalesce(abs(lx_turing - lx_fitted) > 1.96 * lx_deviation, false)
            ) OVER (ORDER BY lx_r)
                THEN lx_turing
            ELSE lx_fitted
        END AS lx_adjusted
    FROM lx_estimates
),
lx_totals AS (
    SELECT
        sum(lx_n * lx_adjusted) AS lx_total,
        CASE
            WHEN max(lx_r) = 1 THEN 0.5
            ELSE sum(CASE WHEN lx_r = 1 THEN lx_n ELSE 0 END) / sum(lx_r * lx_n)
        END AS lx_unseen
    FROM lx_chosen
)
SELECT 0::BIGINT AS count, lx_unseen AS probability FROM lx_totals
UNION ALL
SELECT lx_r::BIGINT, (1 - lx_unseen) * lx_adjusted / lx_total FROM lx_chosen, lx_totals
ORDER BY 1;

-- Katz's (1987) discount of a count r, given the list of N(1) to N(6). Counts above 5 are trusted. Below,
-- r becomes (r* - r A) / (1 - A), with r* = (r + 1) N(r + 1) / N(r) and A = 6 N(6) / N(1).
CREATE MACRO lx_lm_katz_discount(r, n) AS
    CASE WHEN r > 5 THEN 0 ELSE (r - (r + 1) * n[r + 1] / n[r]) / (1 - 6 * n[6] / n[1]) END;

-- The three discounts of modified Kneser-Ney (Chen and Goodman 1998), given the list of N(1) to N(6):
-- D(r) = r - (r + 1) Y N(r + 1) / N(r), with Y = N(1) / (N(1) + 2 N(2)).
CREATE MACRO lx_lm_kneser_ney_discounts(n) AS
    [lx_r - (lx_r + 1) * n[1] / (n[1] + 2 * n[2]) * n[lx_r + 1] / n[lx_r] FOR lx_r IN [1, 2, 3]];

-- One row per distinct `count` in the table named `ngrams`: (count, discount), what the method takes from it.
-- Where too few counts make a formula give nonsense, Katz takes 0.5, and Kneser-Ney 0.5, 1 and 1.5 as KenLM
-- does.
CREATE MACRO lx_lm_discounts(ngrams, method) AS TABLE
WITH lx_frequencies AS (
    SELECT lx_ngram.count AS lx_count, count(*) AS lx_events FROM query_table(ngrams) AS lx_ngram GROUP BY ALL
),
lx_summary AS (
    SELECT
        list(lx_count) AS lx_counts_seen,
        list(lx_events) AS lx_events_seen,
        sum(lx_count * lx_events) AS lx_tokens,
        [
            coalesce(lx_events_seen[list_position(lx_counts_seen, lx_r)], 0)::DOUBLE FOR lx_r IN range(1, 7)
        ] AS lx_lowest
    FROM lx_frequencies
),
lx_formulas AS (
    SELECT
        lx_count,
        lx_lm_katz_discount(lx_count, lx_lowest) AS lx_katz,
        lx_lm_kneser_ney_discounts(lx_lowest) AS lx_three
    FROM lx_frequencies, lx_summary
)
SELECT
    lx_count AS count,
    CASE
        WHEN method = 'ml' THEN 0
        WHEN method = 'good_turing'
            THEN CASE WHEN lx_count > 5 OR (lx_katz > 0 AND lx_katz < lx_count) THEN lx_katz ELSE 0.5 END
        WHEN list_bool_and([coalesce(lx_three[lx_r] BETWEEN 0 AND lx_r, false) FOR lx_r IN [1, 2, 3]])
            THEN lx_three[least(lx_count, 3)]
        ELSE least(lx_count, 3) / 2
    END::DOUBLE AS discount
FROM lx_formulas
WHERE method <> 'simple_good_turing'
UNION ALL
SELECT lx_class.count, greatest(lx_class.count - lx_class.probability * lx_tokens, 0)
FROM lx_summary, simple_good_turing(lx_counts_seen, lx_events_seen) AS lx_class
WHERE method = 'simple_good_turing' AND lx_class.count > 0;
