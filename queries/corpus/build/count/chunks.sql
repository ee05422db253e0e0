-- One row per distinct chunk, in order. Each comes with the white space after it, and is cut into `parts`.
WITH cut AS (
    SELECT rtrim(spaced, $spaces) AS chunk, lx_plain_lines(spaced[length(chunk) + 1:]) AS lines, spaced FROM lx_distinct
)
SELECT
    chunk,
    spaced[length(chunk) + 1:] AS space,
    CASE WHEN $tokenized THEN contains(lines, chr(10)) ELSE regexp_matches(lines, '\n\s*\n') END AS ends,
    NOT $tokenized AND lx_may_end_sentence(chunk) AS may_end,
    $tokenized OR $language IS NULL OR NOT lx_is_label(chunk) AS is_prose,
    CASE
        WHEN $tokenized OR regexp_full_match(chunk, '[A-Za-z]*') THEN [chunk]
        ELSE coalesce(nullif(lx_written_tokens(chunk, $language::VARCHAR), []), [''])
    END AS parts
FROM cut;
