-- The name of the synset that a key finds, or NULL. The key is a name (dog.n.01, domestic_dog.n.1, dog#n#1), an offset
-- (02084071-n, n02084071), a sense key, an ILI id or the synset's id in its source. Any synset may be given so.
-- Example: SELECT find_synset('dog%1:05:00::')
CREATE MACRO find_synset(key, lexicon := NULL) AS (SELECT min(lx_found.name) FROM lx_synset_named(key, lexicon) AS lx_found);

-- One row per synset whose definition, or with `examples` an example, holds every word of the query, in any
-- case and order: (synset, pos, definition). Definitions with the words as a phrase come first, then the short.
-- Example: FROM search_glosses('domesticated wolf')
CREATE MACRO search_glosses(query, pos := NULL, examples := false, lexicon := NULL) AS TABLE
WITH lx_asked AS (
    SELECT
        lx_spaced_words(lx_query) AS lx_phrase,
        string_split(trim(lx_phrase), ' ') AS lx_terms,
        lx_wanted_pos(lx_part) AS lx_letter,
        lx_wants_satellites(lx_part) AS lx_satellites,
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
    SELECT lx_likely.synset_id, lx_within, lx_letter, lx_satellites, bool_or(contains(lx_likely.text, lx_phrase)) AS as_phrase
    FROM lx_likely
    WHERE list_bool_and(list_transform(lx_terms, lambda lx_word: contains(
        lx_likely.text,
        CASE
            WHEN regexp_matches(lx_word, '[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]') THEN lx_word
            ELSE ' ' || lx_word || ' '
        END
    )))
    GROUP BY lx_likely.synset_id, lx_within, lx_letter, lx_satellites
)
SELECT lx_synsets.name AS synset, lx_synsets.pos, lx_synsets.definition
FROM lx_hits
JOIN lx_synsets ON lx_synsets.synset_id = lx_hits.synset_id AND lx_synsets.lexicon_id = lx_within
WHERE lx_synsets.pos = coalesce(lx_letter, lx_synsets.pos) AND (lx_synsets.satellite OR NOT lx_satellites)
ORDER BY NOT lx_hits.as_phrase, length(lx_synsets.definition), lx_synsets.synset_id;
