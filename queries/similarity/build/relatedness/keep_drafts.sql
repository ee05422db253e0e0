-- Scales each portrait of lx_drafts to length 1 and adds it to lx_kept, without its faint features.
INSERT INTO lx_kept
WITH lengths AS (
    SELECT portrait_id, sqrt(sum(weight * weight)) AS length FROM lx_drafts GROUP BY ALL
)
SELECT portrait_id, feature_id, lx_trait(weight / length, reach, pole)
FROM lx_drafts
JOIN lengths USING (portrait_id)
WHERE weight >= 0.03 * length OR reach >= 0.2 OR pole <> 0;
