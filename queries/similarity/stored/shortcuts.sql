-- Which shortcut past pairing up two words' senses a measure has: 'best', 'mean', or NULL for none.
CREATE MACRO lx_shortcut(lx_measure, lx_senses) AS CASE
    WHEN lx_senses = 'weighted' THEN CASE lx_measure WHEN 'res' THEN 'mean' END
    WHEN lx_measure <> 'zhou' THEN 'best'
END;

-- One row (position, x, y, closeness) per pair of terms in a table of meetings. It is a shortcut past pairing
-- up the two words' senses, and NaN where none holds.
--
-- Best senses: the best over shared ancestors, with the least distance and the least IC under each. It does
-- not hold for zhou, which needs both from one sense, nor if a shared ancestor has no IC.
--
-- Weighted Resnik: where two senses share just a chain of ancestors, the IC of the lowest is the sum of what
-- each adds to its parent's, so the mean is a dot product of the words' masses. Anything but a chain has a
-- fork on both sides, and a root that lacks some of the mass leaves some sense pairs undefined.
CREATE MACRO lx_over_meetings(lx_meetings, lx_measure, lx_senses) AS TABLE
SELECT
    lx_m.position,
    lx_m.x,
    lx_m.y,
    CASE
        WHEN lx_shortcut(lx_measure, lx_senses) = 'best' THEN max(lx_closeness_via(
            lx_formula_of(lx_measure), lx_m.links, lx_m.depth, lx_m.ic, lx_m.ic_x, lx_m.ic_y, lx_m.height, lx_m.top_ic
        ))
        WHEN lx_shortcut(lx_measure, lx_senses) = 'mean' THEN sum(CASE
            WHEN lx_m.both_fork OR (lx_m.parent_ic IS NULL AND lx_m.mass < 1 - 1e-12) THEN 'nan'::DOUBLE
            ELSE (lx_m.ic - coalesce(lx_m.parent_ic, 0)) * lx_m.mass
        END)
        ELSE 'nan'::DOUBLE
    END AS closeness
FROM query_table(lx_meetings) AS lx_m
GROUP BY lx_m.position, lx_m.x, lx_m.y;
