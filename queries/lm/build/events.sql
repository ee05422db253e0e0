-- The sample's distinct events, or only those that follow a word of the list $after: (far_id, near_id,
-- word_id, count).
SELECT far_id, near_id, word_id, count(*) AS count
FROM lx_sample_events
WHERE $after IS NULL OR near_id IN (SELECT unnest($after::INTEGER[]))
GROUP BY ALL;
