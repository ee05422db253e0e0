-- Writes the word pairs of one band, with their counts summed over all shards.
COPY (
    SELECT word1_id, word2_id, sum(count)::INTEGER AS count
    FROM read_parquet($shards, hive_partitioning = false)
    WHERE part = $part
    GROUP BY ALL
    ORDER BY word2_id, word1_id
) TO $target (FORMAT parquet, COMPRESSION uncompressed, PARQUET_VERSION v2, DICTIONARY_SIZE_LIMIT 0);
