-- The rows of lx_bands after 25 rounds of expectation maximisation on lx_mix_trials (Jelinek and Mercer
-- 1980). A round sets each weight to the part of the trials' probability that it supplied, with 20 more
-- trials voting for the weights that it started from.
WITH RECURSIVE rounds AS (
    SELECT 0 AS round, band, own, pool, proxy, skip FROM lx_bands
    UNION ALL
    SELECT
        round + 1,
        band,
        (coalesce(sum(by_own * vote), 0) + 20 * any_value(start.own)) / (coalesce(sum(count), 0) + 20),
        (coalesce(sum(by_pool * vote), 0) + 20 * any_value(start.pool)) / (coalesce(sum(count), 0) + 20),
        (coalesce(sum(by_proxy * vote), 0) + 20 * any_value(start.proxy)) / (coalesce(sum(count), 0) + 20),
        (coalesce(sum(by_skip * vote), 0) + 20 * any_value(start.skip)) / (coalesce(sum(count), 0) + 20)
    FROM (
        SELECT
            round, band, count,
            rounds.own * trial.own AS by_own,
            rounds.pool * trial.pool AS by_pool,
            rounds.proxy * trial.proxy AS by_proxy,
            rounds.skip * trial.skip AS by_skip,
            count / (by_own + by_pool + by_proxy + by_skip) AS vote
        FROM rounds LEFT JOIN lx_mix_trials AS trial USING (band)
        WHERE round < 25
    )
    JOIN lx_bands AS start USING (band)
    GROUP BY round, band
)
SELECT * EXCLUDE (round) FROM rounds WHERE round = 25 ORDER BY band;
