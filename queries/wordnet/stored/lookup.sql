-- The ids of the synsets that a key finds in the named lexicon: by name, else by id in the source, offset
-- (02084071-n), sense key or ILI id. Only an ILI id can find several.
CREATE MACRO lx_find_synsets(lx_key, lx_lexicon) AS TABLE
WITH lx_asked AS (
    SELECT
        lx_args.*,
        lx_sense_key(lx_given) AS lx_as_key,
        try_cast(regexp_extract(lx_given, '^(\d+)-?[nvasr]$', 1) AS INTEGER) AS lx_offset,
        lx_pos_letter(right(lx_given, 1)) AS lx_letter
    FROM (VALUES (lx_key::VARCHAR, lx_lexicon_id(lx_lexicon))) AS lx_args (lx_given, lx_within)
),
lx_hits (synset_id, doubt) AS (
    SELECT synset_id, 1 FROM lx_asked JOIN lx_synset_names ON lexicon_id = lx_within AND name = lx_word_key(lx_given)
    UNION
    SELECT synset_id, 2 FROM lx_asked JOIN lx_synsets ON lexicon_id = lx_within AND identifier = lx_given
    UNION
    SELECT synset_id, 3
    FROM lx_asked JOIN lx_synsets ON lexicon_id = lx_within AND byte_offset = lx_offset AND pos = lx_letter
    UNION
    SELECT synset_id, 4 FROM lx_asked JOIN lx_senses ON lexicon_id = lx_within AND sense_key = lx_as_key
    UNION
    SELECT lx_ilis.synset_id, 5
    FROM lx_asked
    JOIN lx_ilis ON lx_ilis.ili = lx_given
    JOIN lx_synsets ON lexicon_id = lx_within AND lx_synsets.synset_id = lx_ilis.synset_id
)
SELECT lx_hits.synset_id
FROM lx_hits
QUALIFY lx_hits.doubt = min(lx_hits.doubt) OVER ();

-- The name of the synset that a key finds, or NULL. The key is a name or alias (domestic_dog.n.01), an offset
-- (02084071-n), a sense key, an ILI id or the synset's id in its source.
-- Example: SELECT find_synset('dog%1:05:00::')
CREATE MACRO find_synset(key, lexicon := NULL) AS (
    SELECT arg_min(lx_synsets.name, lx_synsets.synset_id)
    FROM lx_find_synsets(key, lexicon) AS lx_found
    JOIN lx_synsets ON lx_synsets.synset_id = lx_found.synset_id
);

-- One row per synset whose definition, or with `examples` an example, holds every word of the query, in any
-- case and order: (synset, pos, definition). Definitions with the words as a phrase come first, then the short.
-- Example: FROM search_glosses('domesticated wolf')
CREATE MACRO search_glosses(query, pos := NULL, examples := false, lexicon := NULL) AS TABLE
WITH lx_asked AS (
    SELECT
        lx_spaced_words(lx_query) AS lx_phrase,
        string_split(trim(lx_phrase), ' ') AS lx_terms,
        lx_wanted_pos(lx_part) AS lx_letter,
        lx_within,
        unnest(CASE WHEN lx_in_examples THEN [false, true] ELSE [false] END) AS is_example
    FROM (
        VALUES (query::VARCHAR, pos::VARCHAR, examples::BOOLEAN, lx_lexicon_id(lexicon))
    ) AS lx_args (lx_query, lx_part, lx_in_examples, lx_within)
),
lx_texts AS (
    SELECT lx_synsets.synset_id, false AS is_example, lx_synsets.definition AS text FROM lx_synsets
    UNION ALL
    SELECT lx_examples.synset_id, true, lx_examples.example FROM lx_examples
),
-- Only the few texts that contain the first word need be split into words.
lx_likely AS MATERIALIZED (
    SELECT lx_asked.*, lx_texts.synset_id, lx_spaced_words(lx_texts.text) AS text
    FROM lx_asked JOIN lx_texts USING (is_example)
    WHERE contains(lower(nfc_normalize(lx_texts.text)), nullif(lx_terms[1], ''))
),
-- Chinese, Japanese and Thai put no spaces between words.
lx_hits AS (
    SELECT lx_likely.synset_id, lx_within, lx_letter, bool_or(contains(lx_likely.text, lx_phrase)) AS as_phrase
    FROM lx_likely
    WHERE list_bool_and(list_transform(lx_terms, lambda lx_word: contains(
        lx_likely.text,
        CASE
            WHEN regexp_matches(lx_word, '[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]') THEN lx_word
            ELSE ' ' || lx_word || ' '
        END
    )))
    GROUP BY lx_likely.synset_id, lx_within, lx_letter
)
SELECT lx_synsets.name AS synset, lx_synsets.pos, lx_synsets.definition
FROM lx_hits
JOIN lx_synsets ON lx_synsets.synset_id = lx_hits.synset_id AND lx_synsets.lexicon_id = lx_within
WHERE lx_synsets.pos = coalesce(lx_letter, lx_synsets.pos)
ORDER BY NOT lx_hits.as_phrase, length(lx_synsets.definition), lx_synsets.synset_id;
