-- The mean reduction when every target takes its proxy of a given rank: (selector, rank, reduction_percent).
SELECT selector, rank, weighted_avg(reduction, events) AS reduction_percent
FROM lx_rankings JOIN lx_mix_results ON lx_mix_results.target_id = lx_rankings.target_id AND mix_id = proxy_id
WHERE selector IN ('wordnet', 'kl', 'train_pp', 'random')
GROUP BY selector, rank
-- The last ranks are not everyone's.
HAVING count(*) >= 0.9 * (SELECT count(DISTINCT target_id) FROM lx_mix_results)
ORDER BY selector, rank;
