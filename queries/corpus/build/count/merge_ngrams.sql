-- Writes the n-grams of one hash partition, with their counts summed over all shards.
COPY (
    SELECT n, word1_id, word2_id, word3_id, word4_id, word5_id, sum(count)::BIGINT AS count
    FROM read_parquet($shards, hive_partitioning = false)
    WHERE part = $part
    GROUP BY ALL
    ORDER BY n, word1_id, word2_id
) TO $target (FORMAT parquet, COMPRESSION uncompressed, PARQUET_VERSION v2, DICTIONARY_SIZE_LIMIT 0);
