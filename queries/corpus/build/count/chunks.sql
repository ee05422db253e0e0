-- One row per distinct chunk, in order, cut into `parts`. Each comes with the white space after it.
-- Most are a plain word, perhaps with one mark after it, and those are spared the long regular expressions.
WITH chunks AS (SELECT *, regexp_full_match(chunk, '[A-Za-z]*[a-z]{2}[,;:.]?') AS is_plain FROM lx_distinct)
SELECT
    CASE
        WHEN space = ' ' THEN false
        WHEN $tokenized THEN contains(lx_plain_lines(space), chr(10))
        ELSE regexp_matches(lx_plain_lines(space), '\n\s*\n')
    END AS ends,
    NOT $tokenized AND lx_may_end_sentence(chunk) AS may_end,
    CASE
        WHEN $tokenized OR $language IS NULL OR is_plain AND NOT suffix(chunk, '.') THEN true
        ELSE NOT lx_is_label(chunk)
    END AS is_prose,
    CASE
        WHEN $tokenized OR chunk = '' OR is_plain AND right(chunk, 1) >= 'a' THEN [chunk]
        WHEN is_plain THEN [chunk[:-2], right(chunk, 1)]
        WHEN $language IS NULL AND lx_plain_spelling(chunk) = '' THEN ['']
        ELSE lx_written_tokens(chunk, $language::VARCHAR)
    END AS parts
FROM chunks;
