-- The formulas. To add a taxonomy measure, give it a line in lx_closeness_via and a row in lx_measures.

-- How close synsets x and y are by way of one common ancestor. A taxonomy measure is the greatest such value over
-- their common ancestors, so distances are negated here, and lx_score turns them back.
-- lx_links is the number of links from x up to the ancestor and down to y; lx_depth and lx_ic are the
-- ancestor's; lx_height and lx_top_ic are the greatest in the part of speech. No formula may rise with
-- lx_links, lx_ic_x or lx_ic_y: merging a word's senses and searching for the nearest both rely on that.
CREATE MACRO lx_closeness_via(lx_measure, lx_links, lx_depth, lx_ic, lx_ic_x, lx_ic_y, lx_height, lx_top_ic) AS
CASE lx_measure
    WHEN 'edge' THEN -lx_links
    WHEN 'path' THEN 1 / (1 + lx_links)
    WHEN 'lch' THEN ln(2 * greatest(lx_height, 1) / (1 + lx_links))
    WHEN 'wup' THEN 2 * lx_depth / (2 * lx_depth + lx_links)
    WHEN 'li' THEN exp(-0.2 * lx_links) * tanh(0.6 * lx_depth)
    WHEN 'res' THEN lx_ic
    WHEN 'lin' THEN 2 * lx_ic / (lx_ic_x + lx_ic_y)
    WHEN 'jcn_distance' THEN 2 * lx_ic - (lx_ic_x + lx_ic_y)
    WHEN 'jcn' THEN 2 * lx_ic - (lx_ic_x + lx_ic_y)
    WHEN 'faith' THEN lx_ic / (lx_ic_x + lx_ic_y - lx_ic)
    WHEN 'simrel' THEN 2 * lx_ic / (lx_ic_x + lx_ic_y) * (1 - exp(-lx_ic))
    WHEN 'wpath' THEN 1 / (1 + lx_links * pow(0.8, lx_ic))
    WHEN 'pirro_seco' THEN CASE
        WHEN lx_links = 0 AND NOT isnan(lx_ic) THEN 1
        WHEN lx_links >= 0 THEN (3 * lx_ic - (lx_ic_x + lx_ic_y)) / nullif(lx_top_ic, 0)
    END
    WHEN 'zhou' THEN
        1 - ln(1 + lx_links) / ln(2 * greatest(lx_height, 1)) / 2 - (lx_ic_x + lx_ic_y - 2 * lx_ic) / lx_top_ic / 4
    -- Never a score. Were it NULL, DuckDB would drop a query for an unknown measure before that could be refused.
    ELSE 0
END;

-- How related two feature vectors are. lx_dot is their dot product, lx_squares the product of their squared lengths,
-- and lx_peak the best that any one shared feature gives.
--
-- For the default, that is the product of two proximities, so it is high just under a specific common ancestor. The
-- cosine also sees lemmas, definitions and kindred words; its root spreads out the many small values.
CREATE MACRO lx_relatedness(lx_measure, lx_dot, lx_squares, lx_peak) AS CASE lx_measure
    WHEN 'lesk' THEN lx_dot
    WHEN 'vector' THEN least(lx_dot / sqrt(greatest(lx_squares, 1)), 1)
    WHEN 'hso' THEN lx_peak
    ELSE (lx_peak / 255 / 255 + 2 * sqrt(lx_dot / sqrt(lx_squares))) / 3
END;

-- The default's discount for antonyms. lx_polarities is the least product of two polarities: -255 x 255 for
-- antonyms, and a little more for the meanings next to them. It is NULL under the other measures.
CREATE MACRO lx_less_opposition(lx_value, lx_polarities) AS CASE
    WHEN lx_polarities IS NULL THEN lx_value
    ELSE round(lx_value * (1 + 0.85 * (least(lx_polarities, 0) / 65025)), 9)
END;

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

-- Whether a taxonomy measure may read links or depths. One that does not need not carry them.
CREATE MACRO lx_uses_links(lx_measure) AS lx_measure NOT IN ('res', 'lin', 'jcn', 'jcn_distance', 'faith', 'simrel');

-- The rows of the view `measures`.
CREATE MACRO lx_measures() AS TABLE
FROM (
    VALUES
    (
        'default', 0::DOUBLE, 1::DOUBLE, 'n v a r', false,
        '(closeness + 2 sqrt(cosine)) / 3 x (1 - 0.85 opposition)', 'lexdb'
    ),
    (
        'lesk', 0, 'inf', 'n v a r', false,
        'the sum of n^2 over the n-word phrases that two extended glosses share', 'Banerjee and Pedersen 2003'
    ),
    (
        'vector', 0, 1, 'n v a r', false,
        'the cosine of two second-order gloss vectors', 'Patwardhan and Pedersen 2006'
    ),
    (
        'hso', 0, 16, 'n v a r', false,
        '16 for a strong link, else 8 - links - turns on an allowed path', 'Hirst and St-Onge 1998'
    ),
    ('edge', 0, 'inf', 'n v', false, 'links; a distance', 'Rada, Mili, Bicknell and Blettner 1989'),
    ('path', 0, 1, 'n v', false, '1 / (1 + links)', 'Pedersen, Patwardhan and Michelizzi 2004'),
    ('lch', ln(2 / 3), 'inf', 'n v', false, '-ln((1 + links) / (2 height))', 'Leacock and Chodorow 1998'),
    ('wup', 0, 1, 'n v', false, '2 D(a) / (2 D(a) + links)', 'Wu and Palmer 1994'),
    ('li', 0, 1, 'n v', false, 'exp(-0.2 links) tanh(0.6 D(a))', 'Li, Bandar and McLean 2003'),
    ('res', 0, 'inf', 'n v', true, 'IC(a)', 'Resnik 1995'),
    ('lin', 0, 1, 'n v', true, '2 IC(a) / (IC(x) + IC(y))', 'Lin 1998'),
    ('jcn_distance', 0, 'inf', 'n v', true, 'IC(x) + IC(y) - 2 IC(a); a distance', 'Jiang and Conrath 1997'),
    ('jcn', 0, 'inf', 'n v', true, '1 / jcn_distance', 'Jiang and Conrath 1997'),
    ('faith', 0, 1, 'n v', true, 'IC(a) / (IC(x) + IC(y) - IC(a))', 'Pirró and Euzenat 2010'),
    ('simrel', 0, 1, 'n v', true, 'lin (1 - exp(-IC(a)))', 'Schlicker, Domingues, Rahnenführer and Lengauer 2006'),
    ('wpath', 0, 1, 'n v', true, '1 / (1 + links 0.8^IC(a))', 'Zhu and Iglesias 2017'),
    (
        'pirro_seco', -2, 1, 'n v', true,
        '(3 IC(a) - IC(x) - IC(y)) / top IC; 1 for a synset with itself', 'Pirró and Seco 2008'
    ),
    (
        'zhou', 0.5 - ln(3) / ln(4), 1, 'n v', true,
        '1 - ln(1 + links) / (2 ln(2 height)) - jcn_distance / (4 top IC)', 'Zhou, Wang and Gu 2008'
    )
) AS lx_rows (measure, low, high, pos, uses_ic, formula, source);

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
CREATE VIEW measures AS FROM lx_measures();
