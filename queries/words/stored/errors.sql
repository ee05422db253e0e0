-- Raises an error with this message. It is a cast that fails, since DuckDB takes error() to be volatile, and would
-- refuse the caller's macro in QUALIFY or through an alias. Its type is INTEGER: cast it to the one that is needed.
CREATE MACRO lx_fail(lx_message) AS ('lexdb: ' || lx_message)::INTEGER;

-- Raises the error for a name that is not among the choices.
CREATE MACRO lx_unknown(lx_kind, lx_name, lx_choices) AS lx_fail(concat(
    CASE WHEN lx_name IS NULL THEN 'There is no ' || lx_kind ELSE concat('Unknown ', lx_kind, ' ''', lx_name, '''') END,
    CASE
        WHEN len(lx_choices) > 0 THEN '. Choose from: ' || list_aggregate(lx_choices, 'string_agg', ', ') || '.'
        ELSE '. The file has none yet; see `lexdb load --help`.'
    END
));

-- The value if it is among the choices, else an error that lists them.
CREATE MACRO lx_choice(lx_kind, lx_value, lx_choices) AS
    CASE WHEN list_contains(lx_choices, lx_value) THEN lx_value ELSE lx_unknown(lx_kind, lx_value, lx_choices)::VARCHAR END;
