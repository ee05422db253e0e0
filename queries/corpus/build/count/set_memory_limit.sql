-- Makes DuckDB spill to disk beyond this many bytes.
SET memory_limit = $bytes::VARCHAR || 'B';
