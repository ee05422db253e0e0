-- Writes a view or table to a Parquet file, and gives its number of rows.
COPY (FROM query_table($name)) TO $file (FORMAT parquet, COMPRESSION zstd);
