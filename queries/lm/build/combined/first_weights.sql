-- One row per band of frequency, with the weights that hold before tuning: (band, own, pool, proxy, skip).
-- A noun seen c times trusts its own n-grams c / (c + 3), and splits the rest evenly.
SELECT
    band::INTEGER AS band,
    2 ** band / (2 ** band + 3) AS own,
    (1 - own) / (1 + $proxied::INTEGER + $skipping::INTEGER) AS pool,
    pool * $proxied::INTEGER AS proxy,
    pool * $skipping::INTEGER AS skip
FROM range($bands) AS bands(band);
