-- Raises the error for a name that is not among the choices.
CREATE MACRO lx_unknown(kind, name, choices) AS error(concat(
    CASE WHEN name IS NULL THEN 'There is no ' || kind ELSE concat('Unknown ', kind, ' ''', name, '''') END,
    CASE
        WHEN len(choices) > 0 THEN '. Choose from: ' || list_aggregate(choices, 'string_agg', ', ') || '.'
        ELSE '. The file has none yet; see `lexdb load --help`.'
    END
));

-- The value if it is among the choices, else an error that lists them.
CREATE MACRO lx_choice(kind, value, choices) AS
    CASE WHEN list_contains(choices, value) THEN value ELSE lx_unknown(kind, value, choices) END;
