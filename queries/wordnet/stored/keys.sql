-- The form in which words are matched: composed, in lower case, and with underscores for spaces.
CREATE MACRO lx_word_key(lx_text) AS replace(lower(nfc_normalize(trim(lx_text::VARCHAR))), ' ', '_');

-- The id of the lexicon with this name, or of the first loaded if the name is NULL.
CREATE MACRO lx_lexicon_id(lx_name) AS (
    SELECT coalesce(
        min(lx_lexicons.lexicon_id) FILTER (lx_name IS NULL OR lx_lexicons.name = lx_name),
        lx_unknown('lexicon', lx_name, list(lx_lexicons.name ORDER BY lx_lexicons.lexicon_id))
    )
    FROM lx_lexicons
);

-- The id of the named lexicon's set of sense frequencies with this name; NULL if the name is NULL.
CREATE MACRO lx_counts_id(lx_lexicon, lx_name) AS (
    SELECT CASE WHEN lx_name IS NOT NULL THEN coalesce(
        min(lx_count_sets.counts_id) FILTER (lx_count_sets.name = lx_name),
        lx_unknown('set of sense counts', lx_name, list(lx_count_sets.name ORDER BY lx_count_sets.counts_id))
    ) END
    FROM lx_count_sets
    WHERE lx_count_sets.lexicon_id = lx_lexicon_id(lx_lexicon)
);
