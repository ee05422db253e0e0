-- The id of the lexicon with this name, or of the first loaded if the name is NULL.
CREATE MACRO lx_lexicon_id(lx_name) AS (
    SELECT coalesce(
        min(lx_id) FILTER (lx_name IS NULL OR lx_called = lx_name),
        lx_unknown('lexicon', lx_name, list(lx_called ORDER BY lx_id))
    )
    FROM (SELECT lexicon_id AS lx_id, name AS lx_called FROM lx_lexicons) AS lx_known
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

-- A sense key as it is stored: a word key, without the position marker that cntlist leaves on a head word.
CREATE MACRO lx_sense_key(lx_key) AS regexp_replace(lx_word_key(lx_key), '\((a|p|ip)\):', ':');

-- One row: a word's key, the letter of a part of speech or NULL, and a lexicon's id. Macros join this to their
-- tables. An argument pasted beside a table could be captured by a column of its name, and one that varies by
-- row would be crossed with the whole table.
CREATE MACRO lx_word_asked(lx_word, lx_pos, lx_lexicon) AS TABLE
SELECT lx_word_key(lx_word) AS lx_form, lx_wanted_pos(lx_pos) AS lx_letter, lx_lexicon_id(lx_lexicon) AS lx_within;

-- The id, if any, of the synset with this name or alias in the named lexicon.
CREATE MACRO lx_synset_named(lx_name, lx_lexicon) AS TABLE
SELECT lx_synset_names.synset_id
FROM lx_word_asked(lx_name, NULL, lx_lexicon) AS lx_asked
JOIN lx_synset_names ON lx_synset_names.name = lx_form AND lx_synset_names.lexicon_id = lx_within;
