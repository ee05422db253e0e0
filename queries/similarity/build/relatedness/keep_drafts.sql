-- Scales each vector of lx_drafts to length 1 and adds it to lx_kept, without its faint features.
-- Values are kept in 255 steps: integers are small on disk, and their sums do not depend on order.
INSERT INTO lx_kept
WITH lengths AS (
    SELECT vector_id, sqrt(sum(weight * weight)) AS length FROM lx_drafts GROUP BY ALL
)
SELECT vector_id, feature_id, ceil(255 * least(weight / length, 1)), (255 * proximity)::INTEGER, (255 * polarity)::INTEGER
FROM lx_drafts
JOIN lengths USING (vector_id)
WHERE weight >= 0.03 * length OR proximity >= 0.2 OR polarity <> 0;
