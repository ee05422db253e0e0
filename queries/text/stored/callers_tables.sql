-- One row for a caller's table: `lx_missing` is NULL if the table has the column, and else an error that lists
-- those that it has.
CREATE MACRO lx_column_check(lx_table, lx_column) AS TABLE
SELECT CASE
    WHEN NOT list_contains([lower(lx_name) FOR lx_name IN lx_heading.lx_names], coalesce(lower(lx_column), ''))
        THEN lx_unknown('column', lx_column, lx_heading.lx_names)::VARCHAR
END AS lx_missing
FROM (
    SELECT [UNPACK(alias(COLUMNS(*)))] AS lx_names
    FROM (SELECT first(COLUMNS(*)) FROM (FROM query_table(lx_table) LIMIT 0))
) AS lx_heading;

-- The rows of a caller's table that have a text, with their number in `lx_row` and that column renamed `lx_text`.
CREATE MACRO lx_text_column(lx_table, lx_column) AS TABLE
SELECT * EXCLUDE (lx_missing)
FROM (
    SELECT
        coalesce(UNPACK(COLUMNS(lambda lx_name: lower(lx_name) IN (lower(lx_column), 'lx_missing'))::VARCHAR)) AS lx_text,
        COLUMNS(lambda lx_name: lower(lx_name) IS DISTINCT FROM lower(lx_column))
    FROM (SELECT row_number() OVER () AS lx_row, * FROM query_table(lx_table)), lx_column_check(lx_table, lx_column)
) AS lx_numbered
WHERE lx_numbered.lx_text IS NOT NULL;

-- The rows of a caller's table of pairs, numbered from 1, with its parses if it has them.
CREATE MACRO lx_text_pairs(lx_table) AS TABLE
WITH lx_optional AS (
    SELECT
        NULL AS a,
        NULL AS b,
        NULL::STRUCT(
            word VARCHAR, lemma VARCHAR, tag VARCHAR, head BIGINT, entity VARCHAR, entity_start BIGINT
        )[] AS parse_a,
        parse_a AS parse_b
    WHERE false
),

lx_numbered AS (
    SELECT row_number() OVER () AS lx_row, * FROM query_table(lx_table) UNION ALL BY NAME FROM lx_optional
)

SELECT
    lx_numbered.lx_row AS pair,
    coalesce(lx_numbered.a::VARCHAR, lx_has_a.lx_missing) AS a,
    coalesce(lx_numbered.b::VARCHAR, lx_has_b.lx_missing) AS b,
    lx_numbered.parse_a,
    lx_numbered.parse_b
FROM lx_numbered, lx_column_check(lx_table, 'a') AS lx_has_a, lx_column_check(lx_table, 'b') AS lx_has_b;
