-- The tables, views and macros in the file that are its users', and not lexdb's, newest first.
WITH objects AS (
    SELECT database_name, 'table' AS kind, schema_name, table_name AS name, estimated_size AS size, table_oid AS oid
    FROM duckdb_tables()
    UNION ALL
    SELECT database_name, 'view', schema_name, view_name, NULL, view_oid FROM duckdb_views()
    UNION ALL
    SELECT DISTINCT
        database_name, CASE function_type WHEN 'macro' THEN 'macro' ELSE 'macro table' END, schema_name, function_name,
        NULL, function_oid
    FROM duckdb_functions()
)

SELECT kind, schema_name, name, size
FROM objects
WHERE
    database_name = 'lx'
    AND NOT (
        schema_name = 'main'
            AND (starts_with(name, 'lx_') OR (upper(kind), name) IN (SELECT (kind, name) FROM lx_stored))
    )
ORDER BY oid DESC;
