-- The recorded views and macros that are still in the file as lexdb left them. Replacing one erases its comment.
SELECT name, kind, checksum
FROM lx_stored
WHERE name IN (
    SELECT view_name FROM duckdb_views() WHERE database_name = 'lx' AND schema_name = 'main' AND comment IS NOT NULL
    UNION ALL
    SELECT function_name
    FROM duckdb_functions()
    WHERE database_name = 'lx' AND schema_name = 'main' AND comment IS NOT NULL
);
