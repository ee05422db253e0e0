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

-- The rule for finding a word. It gives each row of a table that has lx_text and lx_lexicon_id and finds a form of
-- lx_forms, with its id as lx_form_id. It is the text's own word key if the lexicon has it. Otherwise it is one that
-- differs only in marks and separators: the one that has most of the typed marks and contradicts none, else the
-- barest; and of several, the nearest.
CREATE MACRO lx_forms_found(lx_typed) AS TABLE
SELECT
    lx_row.* EXCLUDE (lx_key, lx_closed),
    CASE
        WHEN lx_known.forms IS NULL THEN lx_known.form_id
        ELSE coalesce(lx_known.form_ids[list_position(lx_known.forms, lx_row.lx_key)], list_min(list_transform(
            list_zip(lx_known.forms, lx_known.closed, lx_known.form_ids),
            lambda lx_one: (
                CASE
                    WHEN lx_lies_within(lx_row.lx_closed, lx_one[2]) THEN -length(lx_row.lx_closed)
                    WHEN lx_lies_within(lx_one[2], lx_row.lx_closed) THEN -length(lx_one[2])
                    ELSE 0
                END,
                strlen(lx_one[2]),
                contains(lx_one[1], '-') <> regexp_matches(lx_row.lx_key, '[-‐-―]'),
                abs(length(lx_one[1]) - length(lx_row.lx_key)),
                lx_one[3]
            )
        ))[5])
    END AS lx_form_id
FROM (
    SELECT lx_keyed.*, lx_closed_up(lx_keyed.lx_key) AS lx_closed
    FROM (SELECT lx_each.*, lx_word_key(lx_each.lx_text) AS lx_key FROM query_table(lx_typed) AS lx_each) AS lx_keyed
) AS lx_row
JOIN lx_spellings AS lx_known
    ON lx_known.loose_key = lx_unmarked(lx_row.lx_closed) AND lx_known.lexicon_id = lx_row.lx_lexicon_id;

-- One row if a word is found: its form's id, its own key, the letter of a part of speech or NULL, and whether only
-- satellites are wanted. Macros put this first in FROM, and join their tables to it. An argument pasted beside
-- a table could be captured by a column of its name, and one that varies by row would be crossed with the whole table.
CREATE MACRO lx_word_asked(lx_word, lx_pos, lx_lexicon) AS TABLE
WITH lx_one_word (lx_text, lx_part, lx_lexicon_id) AS (
    VALUES (lx_word::VARCHAR, lx_pos::VARCHAR, lx_lexicon_id(lx_lexicon))
)
SELECT
    lx_found.lx_form_id,
    lx_word_key(lx_found.lx_text) AS lx_key,
    lx_wanted_pos(lx_found.lx_part) AS lx_letter,
    lx_wants_satellites(lx_found.lx_part) AS lx_satellites
FROM lx_forms_found('lx_one_word') AS lx_found;

-- One spelling for all the ways to write a synset's name, offset or sense key. Python reads these same
-- replacements from here, so each stands on a line of its own and suits both engines.
CREATE MACRO lx_synset_key(lx_key) AS CASE WHEN lx_key LIKE '%._.__' THEN lx_key ELSE (lx_key)
    .regexp_replace('^(?:synset|lemma)\(.(.*).\)$', '\1')  -- Synset('dog.n.01')
    .regexp_replace('[.#]([a-z])[.#]0*(\d+)(?:\.\D.*)?$', '.\1.0\2')  -- dog.n.1, dog#n#1, dog.n.01.dog
    .regexp_replace('(\.[a-z]\.)0(\d\d+)$', '\1\2')
    .regexp_replace('^([nvasr])(\d{8})$', '\2\1')  -- ImageNet's n02084071
    .regexp_replace('^(?:wn:)?0*(\d+)-?([nvasr])$', '\1-\2')  -- 02084071-n, 2084071n, BabelNet's wn:02084071n
    .regexp_replace('^(\d+)-s$', '\1-a')
    .regexp_replace('\((?:a|p|ip)\):', ':')  -- the marker on a head word in cntlist
    .regexp_replace('%5:', '%3:')  -- a satellite's key is written with either
END;

-- The rule for naming a synset. It gives each row of a table that has lx_text and lx_lexicon_id and names a synset,
-- with its id as lx_synset_id. lx_is_word says that the text is a word too.
CREATE MACRO lx_synsets_found(lx_typed) AS TABLE
SELECT lx_row.* EXCLUDE (lx_key), lx_name.synset_id AS lx_synset_id, lx_name.is_word AS lx_is_word
FROM (SELECT lx_each.*, lx_word_key(lx_each.lx_text) AS lx_key FROM query_table(lx_typed) AS lx_each) AS lx_row
JOIN lx_synset_names AS lx_name
    ON lx_name.name = lx_synset_key(lx_row.lx_key) AND lx_name.lexicon_id = lx_row.lx_lexicon_id
WHERE lx_name.spelling IN ('', lx_row.lx_text);

-- Whether a text that stands among words is worth trying as a synset: every kind of id has a digit or a colon.
CREATE MACRO lx_may_name_synset(lx_text) AS regexp_matches(lx_text, '[\d:]');

-- Whether some of a list of texts name synsets, and none is a word.
CREATE MACRO lx_are_synsets(lx_texts, lx_lexicon) AS (
    WITH lx_listed AS (
        SELECT unnest(lx_args.lx_all) AS lx_text, lx_args.lx_lexicon_id
        FROM (VALUES (lx_texts::VARCHAR[], lx_lexicon_id(lx_lexicon))) AS lx_args (lx_all, lx_lexicon_id)
    )
    SELECT EXISTS (FROM lx_synsets_found('lx_listed')) AND NOT EXISTS (FROM lx_forms_found('lx_listed'))
);

-- The row of lx_synsets, if any, that a text names in the named lexicon.
CREATE MACRO lx_synset_named(lx_name, lx_lexicon) AS TABLE
WITH lx_one_name (lx_text, lx_lexicon_id) AS (VALUES (lx_name::VARCHAR, lx_lexicon_id(lx_lexicon)))
SELECT lx_synsets.*
FROM lx_synsets_found('lx_one_name') AS lx_found
JOIN lx_synsets ON lx_synsets.synset_id = lx_found.lx_synset_id;

-- A limit such as `k` as a number to compare with. NULL means no limit.
CREATE MACRO lx_at_most(lx_name, lx_limit) AS CASE
    WHEN lx_limit IS NULL THEN 9223372036854775807
    WHEN regexp_full_match(lx_limit::VARCHAR, '\d{1,18}(\.0*)?') THEN try_cast(lx_limit::VARCHAR AS BIGINT)
    ELSE lx_fail(concat(lx_name, ' must be a whole number from 0 up, not ', lx_limit::VARCHAR, '.'))
END;
