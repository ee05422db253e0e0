-- The taxonomy measures. To add one, give it a line in lx_closeness_via and a row in lx_taxonomy_measures.

-- How close synsets x and y are by way of one common ancestor. A measure is the greatest such value over
-- their common ancestors, so distances are negated here, and lx_score turns them back.
-- lx_links is the number of links from x up to the ancestor and down to y; lx_depth and lx_ic are the
-- ancestor's; lx_height and lx_top_ic are the greatest in the part of speech. No formula may rise with
-- lx_links, lx_ic_x or lx_ic_y, which is what lets a word be summed up by its least of each.
CREATE MACRO lx_closeness_via(lx_measure, lx_links, lx_depth, lx_ic, lx_ic_x, lx_ic_y, lx_height, lx_top_ic) AS
CASE lx_measure
    WHEN 'edge' THEN -lx_links
    WHEN 'path' THEN 1 / (1 + lx_links)
    WHEN 'lch' THEN ln(2 * nullif(lx_height, 0) / (1 + lx_links))
    WHEN 'wup' THEN 2 * lx_depth / (2 * lx_depth + lx_links)
    WHEN 'li' THEN exp(-0.2 * lx_links) * tanh(0.6 * lx_depth)
    WHEN 'res' THEN lx_ic
    WHEN 'lin' THEN 2 * lx_ic / (lx_ic_x + lx_ic_y)
    WHEN 'jcn_distance' THEN 2 * lx_ic - (lx_ic_x + lx_ic_y)
    WHEN 'faith' THEN lx_ic / (lx_ic_x + lx_ic_y - lx_ic)
    WHEN 'simrel' THEN 2 * lx_ic / (lx_ic_x + lx_ic_y) * (1 - exp(-lx_ic))
    WHEN 'wpath' THEN 1 / (1 + lx_links * pow(0.8, lx_ic))
    WHEN 'pirro_seco' THEN CASE
        WHEN lx_links = 0 AND NOT isnan(lx_ic) THEN 1
        WHEN lx_links >= 0 THEN (3 * lx_ic - (lx_ic_x + lx_ic_y)) / nullif(lx_top_ic, 0)
    END
    WHEN 'zhou' THEN
        1 - ln(1 + lx_links) / ln(2 * nullif(lx_height, 0)) / 2 - (lx_ic_x + lx_ic_y - 2 * lx_ic) / lx_top_ic / 4
END;

-- One row per taxonomy measure.
--   measure: Its name.
--   low: The bottom of its range.
--   high: The top of its range.
--   formula: Its value, in words.
--   source: Who proposed it.
CREATE VIEW lx_taxonomy_measures AS
FROM (
    VALUES
    ('edge', 0::DOUBLE, 'inf'::DOUBLE, 'links; a distance', 'Rada, Mili, Bicknell and Blettner 1989'),
    ('path', 0, 1, '1 / (1 + links)', 'Pedersen, Patwardhan and Michelizzi 2004'),
    ('lch', 0, 'inf', '-ln((1 + links) / (2 height))', 'Leacock and Chodorow 1998'),
    ('wup', 0, 1, '2 D(a) / (2 D(a) + links)', 'Wu and Palmer 1994'),
    ('li', 0, 1, 'exp(-0.2 links) tanh(0.6 D(a))', 'Li, Bandar and McLean 2003'),
    ('res', 0, 'inf', 'IC(a)', 'Resnik 1995'),
    ('lin', 0, 1, '2 IC(a) / (IC(x) + IC(y))', 'Lin 1998'),
    ('jcn_distance', 0, 'inf', 'IC(x) + IC(y) - 2 IC(a); a distance', 'Jiang and Conrath 1997'),
    ('jcn', 0, 'inf', '1 / jcn_distance', 'Jiang and Conrath 1997'),
    ('faith', 0, 1, 'IC(a) / (IC(x) + IC(y) - IC(a))', 'Pirró and Euzenat 2010'),
    ('simrel', 0, 1, 'lin (1 - exp(-IC(a)))', 'Schlicker, Domingues, Rahnenführer and Lengauer 2006'),
    ('wpath', 0, 1, '1 / (1 + links 0.8^IC(a))', 'Zhu and Iglesias 2017'),
    (
        'pirro_seco', -2, 1, '(3 IC(a) - IC(x) - IC(y)) / top IC; 1 for a synset with itself',
        'Pirró and Seco 2008'
    ),
    (
        'zhou', 0, 1, '1 - ln(1 + links) / (2 ln(2 height)) - jcn_distance / (4 top IC)',
        'Zhou, Wang and Gu 2008'
    )
) AS lx_rows (measure, low, high, formula, source);

-- The formula that a measure is worked out with: jcn is the distance until lx_score inverts it.
CREATE MACRO lx_formula_of(lx_measure) AS CASE lx_measure WHEN 'jcn' THEN 'jcn_distance' ELSE lx_measure END;

-- A measure's score, from the closeness that it was ranked by.
CREATE MACRO lx_score(lx_measure, lx_value) AS CASE
    WHEN lx_measure = 'jcn' THEN 1 / abs(lx_value)
    WHEN lx_measure IN ('edge', 'jcn_distance') THEN abs(lx_value)
    ELSE lx_value
END;

-- A score as a number that is greater for closer pairs, whatever the measure.
CREATE MACRO lx_closeness(lx_measure, lx_value) AS
    CASE WHEN lx_measure IN ('edge', 'jcn_distance') THEN -lx_value ELSE lx_value END;

-- Whether a measure is one of those that look beyond the taxonomy. NULL names the default.
CREATE MACRO lx_is_relatedness(lx_measure) AS
    coalesce(lx_measure, 'default') IN ('default', 'lesk', 'vector', 'hso');

-- Whether a measure reads an IC model: it does if its formula has no value without one.
CREATE MACRO lx_uses_ic(lx_measure) AS
    NOT lx_is_relatedness(lx_measure)
        AND lx_closeness_via(lx_formula_of(lx_measure), 1, 1, NULL, NULL, NULL, 1, 1) IS NULL;

-- Whether a taxonomy measure counts links, found in the same way.
CREATE MACRO lx_uses_links(lx_measure) AS
    lx_closeness_via(lx_formula_of(lx_measure), NULL::INTEGER, 1, 1, 1, 1, 1, 1) IS NULL;

-- One row per measure of word and synset similarity. In the formulas x and y are the synsets, a is the
-- common ancestor that gives the best score, links counts the links from x up to a and down to y, and
-- D(a) counts the nodes on a's longest path to a root.
--   measure: The name to give as `measure`.
--   low: The bottom of its range.
--   high: The top of its range.
--   pos: The parts of speech that it suits.
--   uses_ic: Whether it reads the `ic` model.
--   formula: Its value, in words.
--   source: Who proposed it.
CREATE VIEW measures AS
SELECT lx_own.measure, lx_own.low, lx_own.high, lx_own.pos, false AS uses_ic, lx_own.formula, lx_own.source
FROM lx_relatedness_measures AS lx_own
UNION ALL BY NAME
SELECT lx_own.*, 'n v' AS pos, lx_uses_ic(lx_own.measure) AS uses_ic FROM lx_taxonomy_measures AS lx_own;
