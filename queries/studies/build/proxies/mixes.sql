-- Makes lx_selections (selector, target_id, mix_id): what each selector gives each target, and lx_mixes
-- (target_id, mix_id, proxy_id, share): the proxies that are averaged in it. A single proxy's mix has the
-- proxy's id, the best k by WordNet have -k, and the pool of all candidates has 0. With $every, each single
-- proxy is there.
CREATE OR REPLACE TEMP TABLE lx_mixes AS
WITH members AS (
    SELECT DISTINCT target_id, proxy_id AS mix_id, proxy_id
    FROM lx_rankings
    WHERE rank = 1 OR ($every AND selector = 'random')
    UNION ALL
    SELECT target_id, -k, proxy_id
    FROM lx_rankings, unnest([3, 10, 30, 100]) AS several(k)
    WHERE selector = 'wordnet' AND rank <= k
    UNION ALL
    SELECT target_id, 0, proxy_id FROM lx_rankings WHERE selector = 'random'  -- which ranks every candidate
)
SELECT *, 1 / count(*) OVER (PARTITION BY target_id, mix_id) AS share FROM members;

CREATE OR REPLACE TEMP TABLE lx_selections AS
SELECT selector, target_id, proxy_id AS mix_id FROM lx_rankings WHERE rank = 1
UNION ALL
SELECT DISTINCT if(mix_id = 0, 'pooled', 'wordnet_top' || -mix_id), target_id, mix_id
FROM lx_mixes
WHERE mix_id <= 0;
