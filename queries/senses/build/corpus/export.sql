-- Writes a table for the tasks to read.
COPY (FROM query_table($name)) TO $file (FORMAT parquet);
