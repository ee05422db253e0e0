-- One row per XML element inside the lexicon. `element` rises in document order through all its parts.
CREATE OR REPLACE TEMP TABLE lx_elements (
    part INTEGER, element BIGINT, parent BIGINT, line BIGINT, tag VARCHAR, id VARCHAR,
    attributes MAP(VARCHAR, VARCHAR), text VARCHAR
);

-- As JSON, the attributes that have no column of their own.
CREATE OR REPLACE TEMP MACRO lx_others(attributes, taken) AS
    CASE WHEN NOT list_has_all(taken, map_keys(attributes)) THEN to_json(map_from_entries(
        list_filter(map_entries(attributes), lambda entry: NOT list_contains(taken, entry.key))
    ))::VARCHAR END;
