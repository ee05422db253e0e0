-- Gives $lexicon_id lexdb's weights, unless a user has fitted its own. They are what `lexdb fit-sentences` finds on
-- the running text of SemEval STS 2013 and 2014 (headlines, forums, news, images, tweets) and SICK's trial set.
DELETE FROM lx_text_weights WHERE lexicon_id = $lexicon_id AND ($reset OR NOT fitted);

INSERT INTO lx_text_weights BY NAME
SELECT
    $lexicon_id AS lexicon_id,
    false AS fitted,
    -0.143 AS commonness,
    0.424 AS concrete,
    -0.625 AS adverb,
    0.633 AS number,
    0.236 AS negation,
    1.196 AS synonym,
    1.055 AS derivation,
    1.212 AS similarity,
    1.274 AS hypernym,
    0.344 AS gloss,
    1.334 AS spelling,
    1.181 AS containment,
    0.509 AS magnitude,
    -0.212 AS exponent,
    -0.33 AS information,
    -0.187 AS negation_clash,
    -0.221 AS number_clash,
    -0.421 AS antonym_clash
WHERE NOT EXISTS (FROM lx_text_weights WHERE lexicon_id = $lexicon_id);
