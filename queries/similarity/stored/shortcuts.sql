-- Which shortcut past pairing up two words' senses a measure has: 'best', 'mean', or NULL for none.
CREATE MACRO lx_shortcut(lx_measure, lx_senses) AS CASE
    WHEN lx_senses = 'weighted' THEN CASE lx_measure WHEN 'res' THEN 'mean' END
    WHEN lx_measure <> 'zhou' THEN 'best'
END;

-- One row (position, closeness) per position in a table of meetings, for its best part of speech. It is a shortcut
-- past pairing up the two words' senses, and NaN where that does not hold.
--
-- Best senses: the best over shared ancestors, with the least distance and the least IC under each. It does
-- not hold for zhou, which needs both from one sense, nor if a shared ancestor has no IC.
--
-- Weighted Resnik: where two senses share just a chain of ancestors, the IC of the lowest is the sum of what
-- each adds to its parent's, so the mean is a dot product of the words' masses. Anything but a chain holds two
-- rivals, which are ancestors of equal depth. Nouns and verbs are summed apart; other words have a NaN mass.
CREATE MACRO lx_over_meetings(lx_meetings, lx_measure, lx_senses) AS TABLE
SELECT
    lx_m.position,
    CASE
        WHEN lx_senses = 'weighted' THEN greatest(
            sum(CASE WHEN lx_m.is_verb THEN lx_m.share END), sum(CASE WHEN NOT lx_m.is_verb THEN lx_m.share END)
        )
        ELSE max(lx_closeness_via(
            lx_formula_of(lx_measure), lx_m.links, lx_m.depth, lx_m.ic, lx_m.ic_x, lx_m.ic_y, lx_m.height, lx_m.top_ic
        ))
    END AS closeness
FROM (
    SELECT lx_any.* REPLACE (CASE WHEN lx_any.rivals = 0 THEN lx_any.share ELSE 'nan'::DOUBLE END AS share)
    FROM query_table(lx_meetings) AS lx_any
) AS lx_m
WHERE lx_shortcut(lx_measure, lx_senses) IS NOT NULL
GROUP BY lx_m.position;

-- One row (position, score) per position of a table of term pairs (position, x, y) that has a score, given a
-- table of their meetings: by the shortcut where it holds, and else by the pairs of senses.
CREATE MACRO lx_term_scores(lx_compared, lx_their_meetings, lx_measure, lx_senses, lx_model_id) AS TABLE
WITH lx_rough AS MATERIALIZED (FROM lx_over_meetings(lx_their_meetings, lx_measure, lx_senses)),

lx_unsettled AS (
    FROM lx_overestimated(lx_compared) WHERE lx_shortcut(lx_measure, lx_senses) IS NULL
    UNION ALL
    SELECT lx_pair.*
    FROM query_table(lx_compared) AS lx_pair
    INNER JOIN lx_rough ON lx_pair.position = lx_rough.position
    WHERE isnan(lx_rough.closeness) AND lx_shortcut(lx_measure, lx_senses) IS NOT NULL
)

SELECT lx_rough.position, lx_word_score(lx_measure, lx_senses, lx_rough.closeness) AS score
FROM lx_rough
WHERE NOT isnan(lx_rough.closeness)
UNION ALL
FROM lx_over_sense_pairs('lx_unsettled', lx_measure, lx_senses, lx_model_id);
