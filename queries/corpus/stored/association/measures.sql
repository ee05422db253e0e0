-- Measures of association, each a function of the 2x2 table of two words:
--
--                     second word   not second
--     first word           a            b
--     not first            c            d
--
-- with N = a + b + c + d, and E = (a + b)(a + c) / N the value of `a` that chance would give.
-- Logarithms are natural. A score whose formula divides by zero, or takes the logarithm of zero, is NULL.

-- ad - bc, which is N(a - E). It is worked out in 128-bit integers, so nothing is lost when the two cancel.
CREATE MACRO lx_excess(a, b, c, d) AS (a::HUGEINT * d - b::HUGEINT * c)::DOUBLE;

-- E: how often the two words would meet by chance.
CREATE MACRO lx_expected(a, b, c, d) AS (a::DOUBLE + b) * (a::DOUBLE + c) / nullif(a::DOUBLE + b + c + d, 0);

-- Yule's Q: (ad - bc) / (ad + bc).
CREATE MACRO lx_yule_q(a, b, c, d) AS lx_excess(a, b, c, d) / nullif(a::DOUBLE * d + b::DOUBLE * c, 0);

-- The phi coefficient: (ad - bc) / sqrt of the product of the four margins.
CREATE MACRO lx_phi(a, b, c, d) AS lx_excess(a, b, c, d)
    / nullif(sqrt((a::DOUBLE + b) * (a::DOUBLE + c) * ((b::DOUBLE + d) * (c::DOUBLE + d))), 0);

-- One cell's part of the log-likelihood: O ln(O / E), for a cell with these others in its row and in its column.
CREATE MACRO lx_cell_likelihood(cell, in_row, in_column, n) AS
    CASE WHEN cell > 0 THEN cell * ln(cell / ((cell::DOUBLE + in_row) * (cell::DOUBLE + in_column) / n)) ELSE 0 END;

-- Rychlý's logDice, given the sum of the two words' frequencies.
CREATE MACRO lx_log_dice(a, frequencies) AS CASE WHEN a > 0 THEN 14 + log2(2e0 * a / frequencies) END;

-- Hardie's log ratio: log2 of the ratio of two rates, with a count of 0 taken as 1/2.
CREATE MACRO lx_log_ratio(lx_count, lx_size, lx_other_count, lx_other_size) AS
    log2(greatest(lx_count, 0.5) / lx_size * lx_other_size / greatest(lx_other_count, 0.5));

-- The name of a measure of association, or an error that lists them.
CREATE MACRO lx_association_measure(measure) AS lx_choice('measure', measure, [
    'yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi', 'log_likelihood', 'chi_squared', 'phi',
    't_score', 'z_score', 'dice', 'log_dice', 'jaccard', 'fisher'
]);

-- The measure with this name, which is known to be one, for cells that are known to be counts. It is also given N, E,
-- the sum of the two words' frequencies, and ln p of Fisher's test, so that a query plans each of those once.
CREATE MACRO lx_score_of(measure, a, b, c, d, n, e, frequencies, log_p) AS CASE measure
    WHEN 'yule_q' THEN lx_yule_q(a, b, c, d)
    -- (sqrt(ad) - sqrt(bc)) / (sqrt(ad) + sqrt(bc))
    WHEN 'yule_y' THEN lx_excess(a, b, c, d) / nullif(pow(sqrt(a::DOUBLE * d) + sqrt(b::DOUBLE * c), 2), 0)
    WHEN 'odds_ratio' THEN
        CASE WHEN least(b, c) > 0 THEN a::DOUBLE * d / (b::DOUBLE * c) WHEN least(a, d) > 0 THEN 'infinity' END
    WHEN 'pmi' THEN CASE WHEN a > 0 THEN ln(a / e) END
    -- Normalised and positive PMI take their limits for words that never meet.
    WHEN 'npmi' THEN CASE WHEN a > 0 THEN ln(a / e) / nullif(ln(n / a), 0) WHEN least(b, c) > 0 THEN -1 END
    WHEN 'ppmi' THEN CASE WHEN a > 0 THEN greatest(ln(a / e), 0) WHEN least(b, c) > 0 THEN 0 END
    -- G²: twice the sum of O ln(O / E) over the cells.
    WHEN 'log_likelihood' THEN CASE WHEN n > 0 THEN greatest(0, 2 * (
        (lx_cell_likelihood(a, b, c, n) + lx_cell_likelihood(d, b, c, n))
        + (lx_cell_likelihood(b, a, d, n) + lx_cell_likelihood(c, a, d, n))
    )) END
    -- Pearson's, with no continuity correction.
    WHEN 'chi_squared' THEN n * pow(lx_phi(a, b, c, d), 2)
    WHEN 'phi' THEN lx_phi(a, b, c, d)
    WHEN 't_score' THEN (a - e) / nullif(sqrt(a), 0)
    WHEN 'z_score' THEN (a - e) / nullif(sqrt(e), 0)
    WHEN 'dice' THEN 2e0 * a / nullif(frequencies, 0)
    WHEN 'log_dice' THEN lx_log_dice(a, frequencies)
    WHEN 'jaccard' THEN a / nullif(a::DOUBLE + b + c, 0)
    WHEN 'fisher' THEN exp(log_p)
END;

-- The same, from the cells alone.
CREATE MACRO lx_association(measure, a, b, c, d) AS lx_score_of(
    measure, a, b, c, d, a::DOUBLE + b + c + d, lx_expected(a, b, c, d), 2e0 * a + b + c, lx_fisher_log_p(a, b, c, d)
);

-- The rows of the relation named by `tables`, which has the cells lx_o11 to lx_o22, with lx_e, lx_log_p and lx_score.
-- Its lx_frequencies is NULL except in a window, where a margin counts each occurrence many times.
CREATE MACRO lx_scored(tables, measure) AS TABLE
SELECT *, lx_score_of(measure, lx_o11, lx_o12, lx_o21, lx_o22, lx_n, lx_e, lx_both, lx_log_p) AS lx_score
FROM (
    SELECT
        *, lx_o11::DOUBLE + lx_o12 + lx_o21 + lx_o22 AS lx_n, lx_expected(lx_o11, lx_o12, lx_o21, lx_o22) AS lx_e,
        coalesce(lx_frequencies, 2e0 * lx_o11 + lx_o12 + lx_o21) AS lx_both,
        CASE WHEN measure = 'fisher' THEN lx_fisher_log_p(lx_o11, lx_o12, lx_o21, lx_o22) END AS lx_log_p
    FROM query_table(tables)
);

-- A measure of association from the cells of a 2x2 table: a for both words, b for the first alone,
-- c for the second alone and d for neither. NULL if a cell is.
CREATE MACRO association_score(measure, a, b, c, d) AS CASE
    WHEN lx_association_measure(measure) IS NULL OR a::DOUBLE + b + c + d IS NULL THEN NULL
    WHEN least(a, b, c, d) >= 0 AND a % 1 + b % 1 + c % 1 + d % 1 = 0 THEN lx_association(measure, a, b, c, d)
    ELSE lx_fail('The cells of a table are whole numbers from 0 up, not ' || concat_ws(', ', a, b, c, d) || '.')
END;
