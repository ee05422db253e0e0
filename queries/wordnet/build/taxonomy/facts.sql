-- Makes lx_facts of the facts that hold in $language. With $untagged, it is the language of the taxonomy itself,
-- which has the texts that name no language and all the links. Otherwise it has only the terms that it has words for.
CREATE OR REPLACE TEMP TABLE lx_facts AS
WITH worded AS (
    SELECT term, bool_or(language = $language) AS in_language FROM lx_rows WHERE kind IN ('label', 'synonym') GROUP BY term
)
SELECT position, term, kind, value, detail
FROM lx_rows
LEFT JOIN worded USING (term)
WHERE CASE
    WHEN $untagged THEN coalesce(language, $language) = $language
    ELSE in_language AND (language = $language OR kind IN ('name', 'alias'))
END;
