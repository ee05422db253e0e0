-- One row per method.
SELECT method, needs_parse FROM text_methods;
