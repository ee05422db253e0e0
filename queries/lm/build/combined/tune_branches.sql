-- One row per branch of the taxonomy: (branch, trials, reliability). Reliability is the part of the held-out
-- probability that the proxies supplied there, over the part that their weight expects, shrunk toward 1.
SELECT
    branch,
    sum(count)::BIGINT AS trials,
    (
        10 + sum(count * weight.proxy * trial.proxy / (
            weight.own * trial.own + weight.pool * trial.pool
            + weight.proxy * trial.proxy + weight.skip * trial.skip
        ))
    ) / (sum(count * weight.proxy) + 10) AS reliability
FROM lx_mix_trials AS trial JOIN lx_bands AS weight USING (band)
GROUP BY branch
ORDER BY branch;
