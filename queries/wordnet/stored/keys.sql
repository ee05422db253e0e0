-- The id of the lexicon with this name, or of the first loaded if the name is NULL.
CREATE MACRO lx_lexicon_id(lx_name) AS (
    SELECT coalesce(
        lx_known.ids[list_position(lx_known.names, coalesce(lx_args.lx_called, lx_known.names[1]))],
        lx_unknown('lexicon', lx_args.lx_called, lx_known.names)
    )
    FROM (VALUES (lx_name::VARCHAR)) AS lx_args (lx_called), (
        SELECT list(lexicon_id ORDER BY lexicon_id) AS ids, list(name ORDER BY lexicon_id) AS names FROM lx_lexicons
    ) AS lx_known
);

-- The id of the named lexicon's set of sense frequencies with this name; NULL if the name is NULL.
CREATE MACRO lx_counts_id(lx_lexicon, lx_name) AS (
    SELECT CASE WHEN lx_args.lx_called IS NOT NULL THEN coalesce(
        lx_known.ids[list_position(lx_known.names, lx_args.lx_called)],
        lx_unknown('set of sense counts', lx_args.lx_called, lx_known.names)
    ) END
    FROM (VALUES (lx_lexicon_id(lx_lexicon), lx_name::VARCHAR)) AS lx_args (lx_within, lx_called)
    LEFT JOIN (
        SELECT lexicon_id, list(counts_id ORDER BY counts_id) AS ids, list(name ORDER BY counts_id) AS names
        FROM lx_count_sets
        GROUP BY lexicon_id
    ) AS lx_known ON lx_known.lexicon_id = lx_args.lx_within
);

-- A sense key as it is stored: a word key, without the position marker that cntlist leaves on a head word.
CREATE MACRO lx_sense_key(lx_key) AS regexp_replace(lx_word_key(lx_key), '\((a|p|ip)\):', ':');

-- One row: a word's key, the letter of a part of speech or NULL, and a lexicon's id. Macros put this first in FROM,
-- and join their tables to it. An argument pasted beside a table could be captured by a column of its name, and
-- one that varies by row would be crossed with the whole table.
CREATE MACRO lx_word_asked(lx_word, lx_pos, lx_lexicon) AS TABLE
SELECT lx_word_key(lx_args.lx_typed) AS lx_form, lx_wanted_pos(lx_args.lx_part) AS lx_letter, lx_args.lx_within
FROM (
    VALUES (lx_word::VARCHAR, lx_pos::VARCHAR, lx_lexicon_id(lx_lexicon))
) AS lx_args (lx_typed, lx_part, lx_within);

-- The row of lx_synsets, if any, with this name or alias in the named lexicon.
CREATE MACRO lx_synset_named(lx_name, lx_lexicon) AS TABLE
SELECT lx_synsets.*
FROM lx_word_asked(lx_name, NULL, lx_lexicon) AS lx_asked
JOIN lx_synset_names ON lx_synset_names.name = lx_form AND lx_synset_names.lexicon_id = lx_within
JOIN lx_synsets ON lx_synsets.synset_id = lx_synset_names.synset_id;

-- A limit such as `k` as a number to compare with. NULL means no limit.
CREATE MACRO lx_at_most(lx_name, lx_limit) AS CASE
    WHEN lx_limit IS NULL THEN 9223372036854775807
    WHEN regexp_full_match(lx_limit::VARCHAR, '\d{1,18}(\.0*)?') THEN try_cast(lx_limit::VARCHAR AS BIGINT)
    ELSE lx_fail(concat(lx_name, ' must be a whole number from 0 up, not ', lx_limit::VARCHAR, '.'))
END;
