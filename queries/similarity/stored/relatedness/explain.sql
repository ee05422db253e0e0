-- One row per feature that two meanings can share.
--   feature_id: Its id.
--   kind: synset, word or contrast.
--   label: Its name.
CREATE VIEW lx_feature_labels AS
SELECT lx_features.feature_id, lx_features.kind, lx_features.label FROM lx_features
UNION ALL
SELECT lx_synsets.synset_id, 'synset', lx_synsets.name FROM lx_synsets;

-- An aggregate: in words, what two meanings have in common, over one row for each feature that they share.
CREATE MACRO lx_shared_reason(lx_measure, lx_one, lx_other, lx_kind, lx_label) AS nullif(concat_ws(
    '; ',
    'opposed as ' || first(lx_label ORDER BY lx_pole_product(lx_one, lx_other), lx_label)
        FILTER (lx_measure = 'default' AND lx_pole_product(lx_one, lx_other) < 0),
    'meet at ' || first(lx_label ORDER BY lx_reach_product(lx_one, lx_other) DESC, lx_label)
        FILTER (lx_measure = 'default' AND lx_reach_product(lx_one, lx_other) > 0),
    first(
        CASE lx_hso_strength(lx_one, lx_other)
            WHEN 16 THEN CASE lx_one + lx_other WHEN 0 THEN 'the same synset' ELSE 'a strong link' END
            ELSE concat('a path of length ', lx_hso_links(lx_one) + lx_hso_links(lx_other), ' through ', lx_label)
        END
        ORDER BY lx_hso_strength(lx_one, lx_other) DESC, lx_label
    ) FILTER (lx_measure = 'hso' AND lx_hso_strength(lx_one, lx_other) > 0),
    'share ' || list_aggregate((
        list(
            lx_label ORDER BY CASE lx_measure
                WHEN 'default' THEN lx_weight_product(lx_one, lx_other)
                ELSE lx_one::BIGINT * lx_other
            END DESC, lx_label
        ) FILTER (lx_measure <> 'hso' AND CASE lx_kind
            WHEN 'word' THEN true
            WHEN 'synset' THEN lx_reach_product(lx_one, lx_other) = 0  -- ancestors are told above
        END)
    )[:5], 'string_agg', ', ')
), '');

-- Why two words or synsets score as they do: one row per pair of senses, with synset_a, synset_b, score and reason.
-- The default measure blends senses, so it has one row, with the words' score, for their likest senses.
CREATE MACRO lx_explain_relatedness(
    lx_word, lx_other_word, lx_measure, lx_senses, lx_pos, lx_lexicon, lx_other_lexicon
) AS TABLE
WITH lx_words_asked AS (SELECT 0 AS position, lx_word AS a, lx_other_word AS b),
lx_readings_met AS (FROM lx_compared_readings('lx_words_asked', lx_pos, lx_lexicon, lx_other_lexicon)),
lx_senses_met AS (
    FROM lx_compared_senses('lx_readings_met')
    UNION ALL BY NAME
    SELECT lx_a.synset_id, lx_b.synset_id AS other_synset_id, lx_a.portrait_id AS one_id, lx_b.portrait_id AS other_id
    FROM lx_words_asked
    JOIN lx_named_portraits(lx_lexicon) AS lx_a ON lx_a.name = lx_word_key(lx_words_asked.a)
    JOIN lx_named_portraits(lx_other_lexicon) AS lx_b ON lx_b.name = lx_word_key(lx_words_asked.b)
),
lx_sense_scores AS (
    SELECT lx_senses_met.*, coalesce(lx_scored.score, 0) AS score
    FROM lx_senses_met
    LEFT JOIN lx_paired_synset_scores('lx_senses_met', lx_measure) AS lx_scored USING (one_id, other_id)
),
-- Each row shown, with the portraits or synsets whose features explain it.
lx_shown AS (
    SELECT lx_row.synset_id, lx_row.other_synset_id, lx_row.score, lx_row.one_id, lx_row.other_id
    FROM lx_sense_scores AS lx_row
    WHERE lx_row.pos IS NULL OR NOT lx_blended(lx_measure, lx_senses)
    UNION ALL
    SELECT lx_likest.synset_id, lx_likest.other_synset_id, lx_whole.score, lx_two.one_id, lx_two.other_id
    FROM lx_readings_met AS lx_two, lx_portrait_scores('lx_readings_met') AS lx_whole, (
        FROM lx_sense_scores AS lx_row
        -- Where no pair scores well, as with antonyms, the commonest senses say more than the best.
        ORDER BY (lx_row.score + 0.1) * sqrt(lx_row.chance) * lx_row.prominence DESC, lx_row.one_id, lx_row.other_id
        LIMIT 1
    ) AS lx_likest
    WHERE lx_blended(lx_measure, lx_senses)
),
lx_described AS (SELECT DISTINCT unnest([lx_shown.one_id, lx_shown.other_id]) AS synset_id FROM lx_shown),
lx_features_shown AS (FROM lx_synset_traits('lx_described', lx_measure)),
lx_reasons AS (
    SELECT
        lx_both.synset_id,
        lx_both.other_synset_id,
        lx_shared_reason(lx_measure, lx_both.one, lx_both.other, lx_name.kind, lx_name.label) AS reason
    FROM (
        SELECT lx_shown.synset_id, lx_shown.other_synset_id, lx_x.feature_id, lx_x.trait AS one, lx_y.trait AS other
        FROM lx_shown
        JOIN lx_features_shown AS lx_x ON lx_x.synset_id = lx_shown.one_id
        JOIN lx_features_shown AS lx_y ON lx_y.synset_id = lx_shown.other_id AND lx_y.feature_id = lx_x.feature_id
    ) AS lx_both
    JOIN lx_feature_labels AS lx_name ON lx_name.feature_id = lx_both.feature_id
    GROUP BY lx_both.synset_id, lx_both.other_synset_id
)
SELECT DISTINCT
    lx_a.name AS synset_a,
    lx_b.name AS synset_b,
    lx_shown.score,
    coalesce(lx_reasons.reason, 'nothing in common') AS reason
FROM lx_shown
JOIN lx_synsets AS lx_a ON lx_a.synset_id = lx_shown.synset_id
JOIN lx_synsets AS lx_b ON lx_b.synset_id = lx_shown.other_synset_id
LEFT JOIN lx_reasons
    ON lx_reasons.synset_id = lx_shown.synset_id AND lx_reasons.other_synset_id = lx_shown.other_synset_id;
