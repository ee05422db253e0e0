-- How many bytes DuckDB may use.
SELECT parse_formatted_bytes(current_setting('memory_limit'));
