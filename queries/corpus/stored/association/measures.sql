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

-- Pointwise mutual information: ln(a / E).
CREATE MACRO lx_pmi(a, b, c, d) AS CASE WHEN a > 0 THEN ln(a / lx_expected(a, b, c, d)) END;

-- The phi coefficient: (ad - bc) / sqrt of the product of the four margins.
CREATE MACRO lx_phi(a, b, c, d) AS lx_excess(a, b, c, d)
    / nullif(sqrt((a::DOUBLE + b) * (a::DOUBLE + c) * ((b::DOUBLE + d) * (c::DOUBLE + d))), 0);

-- One cell's part of the log-likelihood: O ln(O / E), for a cell with these others in its row, in its
-- column and opposite.
CREATE MACRO lx_cell_likelihood(cell, in_row, in_column, opposite) AS
    CASE WHEN cell > 0 THEN cell * ln(cell / lx_expected(cell, in_row, in_column, opposite)) ELSE 0 END;

-- The name of a measure of association, or an error that lists them.
CREATE MACRO lx_association_measure(measure) AS lx_choice('measure', measure, [
    'yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi', 'log_likelihood', 'chi_squared', 'phi',
    't_score', 'z_score', 'dice', 'log_dice', 'jaccard', 'fisher'
]);

-- The measure with this name, which is known to be one, for cells that are known to be counts.
CREATE MACRO lx_association(measure, a, b, c, d) AS CASE measure
    WHEN 'yule_q' THEN lx_yule_q(a, b, c, d)
    -- (sqrt(ad) - sqrt(bc)) / (sqrt(ad) + sqrt(bc))
    WHEN 'yule_y' THEN lx_excess(a, b, c, d) / nullif(pow(sqrt(a::DOUBLE * d) + sqrt(b::DOUBLE * c), 2), 0)
    WHEN 'odds_ratio' THEN
        CASE WHEN least(b, c) > 0 THEN a::DOUBLE * d / (b::DOUBLE * c) WHEN least(a, d) > 0 THEN 'infinity' END
    WHEN 'pmi' THEN lx_pmi(a, b, c, d)
    -- Normalised and positive PMI take their limits for words that never meet.
    WHEN 'npmi' THEN CASE
        WHEN a > 0 THEN lx_pmi(a, b, c, d) / nullif(ln((a::DOUBLE + b + c + d) / a), 0)
        WHEN least(b, c) > 0 THEN -1
    END
    WHEN 'ppmi' THEN CASE WHEN a > 0 OR least(b, c) > 0 THEN greatest(lx_pmi(a, b, c, d), 0) END
    -- G²: twice the sum of O ln(O / E) over the cells.
    WHEN 'log_likelihood' THEN CASE WHEN greatest(a, b, c, d) > 0 THEN greatest(0, 2 * (
        (lx_cell_likelihood(a, b, c, d) + lx_cell_likelihood(d, b, c, a))
        + (lx_cell_likelihood(b, a, d, c) + lx_cell_likelihood(c, a, d, b))
    )) END
    -- Pearson's, with no continuity correction.
    WHEN 'chi_squared' THEN (a::DOUBLE + b + c + d) * pow(lx_phi(a, b, c, d), 2)
    WHEN 'phi' THEN lx_phi(a, b, c, d)
    WHEN 't_score' THEN (a - lx_expected(a, b, c, d)) / nullif(sqrt(a), 0)
    WHEN 'z_score' THEN (a - lx_expected(a, b, c, d)) / nullif(sqrt(lx_expected(a, b, c, d)), 0)
    WHEN 'dice' THEN 2e0 * a / nullif(2e0 * a + b + c, 0)
    WHEN 'log_dice' THEN CASE WHEN a > 0 THEN 14 + log2(2e0 * a / (2e0 * a + b + c)) END
    WHEN 'jaccard' THEN a / nullif(a::DOUBLE + b + c, 0)
    WHEN 'fisher' THEN exp(lx_fisher_log_p(a, b, c, d))
END;

-- A measure of association from the cells of a 2x2 table: a for both words, b for the first alone,
-- c for the second alone and d for neither. NULL if a cell is.
CREATE MACRO association_score(measure, a, b, c, d) AS CASE
    WHEN lx_association_measure(measure) IS NULL OR a::DOUBLE + b + c + d IS NULL THEN NULL
    WHEN least(a, b, c, d) >= 0 AND a % 1 + b % 1 + c % 1 + d % 1 = 0 THEN lx_association(measure, a, b, c, d)
    ELSE lx_fail('The cells of a table are whole numbers from 0 up, not ' || concat_ws(', ', a, b, c, d) || '.')
END;
