-- Writes one row per distinct n-gram of a shard.
-- lx_runs has the five tokens that start at each place. They are counted once, cut short at </s> and
-- at the order wanted, and each lower order is a sum over those counts.
CREATE TEMP TABLE longest AS
SELECT
    word1_id,
    word2_id,
    CASE WHEN word2_id <> 1 THEN word3_id END AS third,
    CASE WHEN $order >= 4 AND word2_id <> 1 AND word3_id <> 1 THEN word4_id END AS fourth,
    CASE WHEN $order >= 5 AND word2_id <> 1 AND word3_id <> 1 AND word4_id <> 1 THEN word5_id END AS fifth,
    count(*) AS count
FROM lx_runs
WHERE word1_id <> 1
GROUP BY ALL;

COPY (
    SELECT (hash(word1_id) % $parts)::SMALLINT AS part, *
    FROM (
        SELECT
            2::SMALLINT AS n, word1_id, word2_id,
            NULL::INTEGER AS word3_id, NULL::INTEGER AS word4_id, NULL::INTEGER AS word5_id,
            sum(count)::BIGINT AS count
        FROM longest GROUP BY word1_id, word2_id
        UNION ALL
        SELECT 3::SMALLINT, word1_id, word2_id, third, NULL, NULL, sum(count)::BIGINT
        FROM longest WHERE $order > 3 AND third IS NOT NULL GROUP BY word1_id, word2_id, third
        UNION ALL
        SELECT 4::SMALLINT, word1_id, word2_id, third, fourth, NULL, sum(count)::BIGINT
        FROM longest WHERE $order > 4 AND fourth IS NOT NULL GROUP BY word1_id, word2_id, third, fourth
        UNION ALL
        SELECT $order::SMALLINT, word1_id, word2_id, third, fourth, fifth, count
        FROM longest WHERE CASE $order WHEN 3 THEN third WHEN 4 THEN fourth ELSE fifth END IS NOT NULL
    )
    ORDER BY part, n, word1_id, word2_id, word3_id
) TO $target (FORMAT parquet, COMPRESSION uncompressed, PARQUET_VERSION v2, DICTIONARY_SIZE_LIMIT 0);
