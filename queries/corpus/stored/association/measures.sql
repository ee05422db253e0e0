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

-- The log-likelihood ratio G²: twice the sum of O ln(O / E) over the cells.
CREATE MACRO lx_log_likelihood(a, b, c, d) AS CASE WHEN greatest(a, b, c, d) > 0 THEN greatest(0, 2 * (
    (lx_cell_likelihood(a, b, c, d) + lx_cell_likelihood(d, b, c, a))
    + (lx_cell_likelihood(b, a, d, c) + lx_cell_likelihood(c, a, d, b))
)) END;

-- Yule's Y: (sqrt(ad) - sqrt(bc)) / (sqrt(ad) + sqrt(bc)).
CREATE MACRO lx_yule_y(a, b, c, d) AS
    lx_excess(a, b, c, d) / nullif(pow(sqrt(a::DOUBLE * d) + sqrt(b::DOUBLE * c), 2), 0);

-- The odds ratio: ad / bc; infinite if only bc is zero.
CREATE MACRO lx_odds_ratio(a, b, c, d) AS
    CASE WHEN least(b, c) > 0 THEN a::DOUBLE * d / (b::DOUBLE * c) WHEN least(a, d) > 0 THEN 'infinity' END;

-- Normalised PMI: PMI / ln(N / a), and its limit, -1, for words that never meet.
CREATE MACRO lx_npmi(a, b, c, d) AS CASE
    WHEN a > 0 THEN lx_pmi(a, b, c, d) / nullif(ln((a::DOUBLE + b + c + d) / a), 0)
    WHEN least(b, c) > 0 THEN -1
END;

-- Positive PMI: max(PMI, 0), and its limit, 0, for words that never meet.
CREATE MACRO lx_ppmi(a, b, c, d) AS CASE WHEN a > 0 OR least(b, c) > 0 THEN greatest(lx_pmi(a, b, c, d), 0) END;

-- Pearson's chi-squared, with no continuity correction: N phi².
CREATE MACRO lx_chi_squared(a, b, c, d) AS (a::DOUBLE + b + c + d) * pow(lx_phi(a, b, c, d), 2);

-- The t-score: (a - E) / sqrt(a).
CREATE MACRO lx_t_score(a, b, c, d) AS (a - lx_expected(a, b, c, d)) / nullif(sqrt(a), 0);

-- The z-score: (a - E) / sqrt(E).
CREATE MACRO lx_z_score(a, b, c, d) AS (a - lx_expected(a, b, c, d)) / nullif(sqrt(lx_expected(a, b, c, d)), 0);

-- Dice's coefficient: 2a / (2a + b + c).
CREATE MACRO lx_dice(a, b, c, d) AS 2e0 * a / nullif(2e0 * a + b + c, 0);

-- logDice: 14 + log2(Dice). Its scale is defined in base 2.
CREATE MACRO lx_log_dice(a, b, c, d) AS 14 + log2(nullif(lx_dice(a, b, c, d), 0));

-- Jaccard's coefficient: a / (a + b + c).
CREATE MACRO lx_jaccard(a, b, c, d) AS a / nullif(a::DOUBLE + b + c, 0);

-- The two-sided p-value of Fisher's exact test.
CREATE MACRO lx_fisher(a, b, c, d) AS exp(lx_fisher_log_p(a, b, c, d));

-- The name of a measure of association, or an error that lists them.
CREATE MACRO lx_association_measure(measure) AS lx_choice('measure', measure, [
    'yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi', 'log_likelihood', 'chi_squared', 'phi',
    't_score', 'z_score', 'dice', 'log_dice', 'jaccard', 'fisher'
]);

-- The measure with this name, which is known to be one, for cells that are known to be counts.
CREATE MACRO lx_association(measure, a, b, c, d) AS CASE measure
    WHEN 'yule_q' THEN lx_yule_q(a, b, c, d)
    WHEN 'yule_y' THEN lx_yule_y(a, b, c, d)
    WHEN 'odds_ratio' THEN lx_odds_ratio(a, b, c, d)
    WHEN 'pmi' THEN lx_pmi(a, b, c, d)
    WHEN 'npmi' THEN lx_npmi(a, b, c, d)
    WHEN 'ppmi' THEN lx_ppmi(a, b, c, d)
    WHEN 'log_likelihood' THEN lx_log_likelihood(a, b, c, d)
    WHEN 'chi_squared' THEN lx_chi_squared(a, b, c, d)
    WHEN 'phi' THEN lx_phi(a, b, c, d)
    WHEN 't_score' THEN lx_t_score(a, b, c, d)
    WHEN 'z_score' THEN lx_z_score(a, b, c, d)
    WHEN 'dice' THEN lx_dice(a, b, c, d)
    WHEN 'log_dice' THEN lx_log_dice(a, b, c, d)
    WHEN 'jaccard' THEN lx_jaccard(a, b, c, d)
    WHEN 'fisher' THEN lx_fisher(a, b, c, d)
END;

-- A measure of association from the cells of a 2x2 table: a for both words, b for the first alone,
-- c for the second alone and d for neither. NULL if a cell is.
CREATE MACRO association_score(measure, a, b, c, d) AS CASE
    WHEN lx_association_measure(measure) IS NULL OR a::DOUBLE + b + c + d IS NULL THEN NULL
    WHEN least(a, b, c, d) >= 0 AND a % 1 + b % 1 + c % 1 + d % 1 = 0 THEN lx_association(measure, a, b, c, d)
    ELSE lx_fail('The cells of a table are whole numbers from 0 up, not ' || concat_ws(', ', a, b, c, d) || '.')
END;
