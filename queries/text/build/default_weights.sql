-- Gives the file lexdb's weights, unless it has some. They are what `lexdb fit-sentences` finds on
-- SemEval STS 2012 to 2014 and SICK.
INSERT INTO lx_text_weights BY NAME
SELECT
    -0.135 AS commonness,
    0.45 AS concrete,
    -0.7 AS adverb,
    0.8 AS number,
    0.7 AS negation,
    1.0 AS synonym,
    1.2 AS derivation,
    0.8 AS similarity,
    0.7 AS hypernym,
    0.5 AS gloss,
    1.0 AS spelling,
    0.8 AS containment,
    0.4 AS magnitude,
    -0.26 AS exponent,
    -0.28 AS information,
    -0.1 AS negation_clash,
    -0.1 AS number_clash,
    -0.2 AS antonym_clash
WHERE NOT EXISTS (FROM lx_text_weights);
