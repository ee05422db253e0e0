-- One row per table of the file. `own_keys` are its foreign keys to itself, each a list of (column, the column that
-- it refers to). `parents` are the other tables that it refers to.
SELECT
    tables.schema_name,
    tables.table_name,
    (
        SELECT list(column_name ORDER BY column_index)
        FROM duckdb_columns() AS columns
        WHERE columns.table_oid = tables.table_oid AND columns.database_name = 'lx' AND NOT is_generated
    ) AS stored_columns,
    list(list_zip(keys.constraint_column_names, keys.referenced_column_names))
        FILTER (lower(keys.referenced_table) = lower(tables.table_name)) AS own_keys,
    list(lower(keys.referenced_table)) FILTER (lower(keys.referenced_table) <> lower(tables.table_name)) AS parents
FROM duckdb_tables() AS tables
LEFT JOIN duckdb_constraints() AS keys USING (database_name, table_oid)
WHERE database_name = 'lx'
GROUP BY tables.schema_name, tables.table_name, tables.table_oid;
