-- What the rows of lx_word_senses for one form are sorted by: its exact spelling first, then by part of speech, then
-- the commonest first. A lemma also comes before an inflection, except in English, which keeps NLTK's order.
CREATE MACRO lx_sense_order(lx_sense) AS (
    lx_sense.loose,
    NOT lx_sense.own AND NOT list_contains(
        (SELECT list(CASE WHEN lx_is_english(lx_each.language) THEN lx_each.lexicon_id ELSE 0 END) FROM lx_lexicons AS lx_each),
        lx_sense.lexicon_id
    ),
    -instr('ravn', lx_sense.pos),
    lx_sense.pos,
    lx_sense.rank
);

-- One row per synset that a word can mean, with `place` to sort them by.
-- With `lx_exact`, only those that have the word itself as a lemma.
CREATE MACRO lx_synsets_of(lx_word, lx_pos, lx_exact, lx_lexicon) AS TABLE
SELECT
    lx_meant.*, lx_synsets.name, lx_synsets.definition,
    CASE WHEN lx_only_itself THEN lx_key END AS only_word,
    lx_sense_order(lx_meant) AS place
FROM (VALUES (lx_exact::BOOLEAN)) AS lx_args (lx_only_itself)
CROSS JOIN lx_word_asked(lx_word, lx_pos, lx_lexicon) AS lx_asked
JOIN lx_word_senses AS lx_meant ON lx_meant.form_id = lx_form_id
JOIN lx_synsets ON lx_synsets.synset_id = lx_meant.synset_id
WHERE lx_meant.pos = coalesce(lx_letter, lx_meant.pos) AND (lx_synsets.satellite OR NOT lx_satellites)
    AND (lx_only_itself IS NOT true OR (lx_meant.own AND lx_meant.form = lx_key));

-- One row per sense of a word's base forms in those synsets.
CREATE MACRO lx_senses_of(lx_word, lx_pos, lx_exact, lx_lexicon) AS TABLE
SELECT lx_senses.*, lx_found.name, (lx_found.place, lx_senses.sense_id) AS place
FROM lx_synsets_of(lx_word, lx_pos, lx_exact, lx_lexicon) AS lx_found
JOIN lx_forms ON lx_forms.form_id = lx_found.form_id AND lx_forms.pos = lx_found.pos
JOIN lx_senses ON lx_senses.synset_id = lx_found.synset_id AND lx_senses.word = lx_forms.base
WHERE lx_senses.word = coalesce(lx_found.only_word, lx_senses.word);

-- One row per synset that a word can mean, in any case, inflection or loose spelling, commonest sense first:
-- (synset, pos, definition, probability). The probabilities of all its senses in a part of speech sum to 1. With
-- `exact`, only the synsets that have the word itself as a lemma are listed.
-- Example: FROM word_synsets('geese', pos := 'n')
CREATE MACRO word_synsets(word, pos := NULL, lexicon := NULL, counts := NULL, exact := false) AS TABLE
SELECT
    lx_found.name AS synset, lx_found.pos, lx_found.definition,
    coalesce(lx_counted.probability, lx_found.probability) AS probability
FROM (VALUES (lx_counts_id(lexicon, counts))) AS lx_weights (lx_set)
CROSS JOIN lx_synsets_of(word, pos, exact, lexicon) AS lx_found
LEFT JOIN lx_counted_senses AS lx_counted
    ON lx_counted.counts_id = lx_set AND lx_counted.form_id = lx_found.form_id AND lx_counted.synset_id = lx_found.synset_id
ORDER BY lx_found.place;

-- One row per lemma that a word can be a form of, likeliest first: (lemma, pos, tag_count).
-- Example: FROM base_forms('saw')
CREATE MACRO base_forms(word, pos := NULL, lexicon := NULL) AS TABLE
SELECT lx_forms.base AS lemma, lx_forms.pos, lx_forms.tag_count
FROM lx_word_asked(word, pos, lexicon) AS lx_asked
JOIN lx_forms ON lx_forms.form_id = lx_form_id
WHERE lx_forms.pos = coalesce(lx_letter, lx_forms.pos)
ORDER BY lx_forms.rank;

-- The most often tagged lemma that a word can be a form of, in lower case; the word itself if it is unknown.
-- Example: SELECT lemmatize('saw', pos := 'v')
CREATE MACRO lemmatize(word, pos := NULL, lexicon := NULL) AS coalesce((
    SELECT arg_min(lx_forms.base, lx_forms.rank)
    FROM lx_word_asked(word, pos, lexicon) AS lx_asked
    JOIN lx_forms ON lx_forms.form_id = lx_form_id
    WHERE lx_forms.pos = coalesce(lx_letter, lx_forms.pos)
), word::VARCHAR);

-- One row per other lemma in each synset of a word: (synonym, synset).
-- Example: FROM synonyms('car')
CREATE MACRO synonyms(word, pos := NULL, lexicon := NULL, exact := false) AS TABLE
WITH lx_own AS (
    SELECT lx_found.synset_id, lx_found.name, list(lx_found.word) AS words, min(lx_found.place) AS place
    FROM lx_senses_of(word, pos, exact, lexicon) AS lx_found
    GROUP BY lx_found.synset_id, lx_found.name
)
SELECT lx_senses.lemma AS synonym, lx_own.name AS synset
FROM lx_own
JOIN lx_senses ON lx_senses.synset_id = lx_own.synset_id
WHERE NOT list_contains(lx_own.words, lx_senses.word)
ORDER BY lx_own.place, lx_senses.member_number;

-- One row per antonym of each sense of a word: (antonym, synset), the synset being the word's own.
-- Example: FROM antonyms('good', pos := 'a')
CREATE MACRO antonyms(word, pos := NULL, lexicon := NULL, exact := false) AS TABLE
WITH lx_own AS (FROM lx_senses_of(word, pos, exact, lexicon)),
lx_opposites AS (
    SELECT lx_own.name, lx_own.place, lx_senses.sense_id, lx_senses.lemma
    FROM lx_own
    JOIN lx_sense_relations AS lx_link ON lx_link.source_id = lx_own.sense_id
    JOIN lx_senses ON lx_senses.sense_id = lx_link.target_id
    WHERE starts_with(lx_link.relation, 'anto')
    UNION
    SELECT lx_own.name, lx_own.place, lx_senses.sense_id, lx_senses.lemma
    FROM lx_own
    JOIN lx_synset_relations AS lx_link ON lx_link.source_id = lx_own.synset_id
    JOIN lx_senses ON lx_senses.synset_id = lx_link.target_id
    WHERE starts_with(lx_link.relation, 'anto')
)
SELECT lx_opposites.lemma AS antonym, lx_opposites.name AS synset
FROM lx_opposites
ORDER BY lx_opposites.place, lx_opposites.sense_id;

-- One row per lemma that the lexicon `target` has for each synset of a word: (translation, synset, mapped).
-- Example: FROM translations('dog', 'wordnet', pos := 'n')
CREATE MACRO translations(word, target, pos := NULL, lexicon := NULL, exact := false) AS TABLE
WITH lx_own AS (
    SELECT lx_found.synset_id AS source_id, lx_args.lx_target, min(lx_found.place) AS place
    FROM (VALUES (lx_lexicon_id(target))) AS lx_args (lx_target), lx_senses_of(word, pos, exact, lexicon) AS lx_found
    GROUP BY lx_found.synset_id, lx_args.lx_target
)
SELECT lx_senses.lemma AS translation, lx_old.name AS synset, lx_new.name AS mapped
FROM lx_own
JOIN lx_counterparts('lx_own') AS lx_map ON lx_map.source_id = lx_own.source_id
JOIN lx_senses ON lx_senses.synset_id = lx_map.target_id
JOIN lx_synsets AS lx_old ON lx_old.synset_id = lx_map.source_id
JOIN lx_synsets AS lx_new ON lx_new.synset_id = lx_map.target_id
ORDER BY lx_own.place, lx_senses.sense_id;

-- The k lemmas spelled most like a word, within two edits (three for a long word): (lemma, edits).
-- Example: FROM near_spellings('elefant')
CREATE MACRO near_spellings(word, k := 5, lexicon := NULL) AS TABLE
WITH lx_near AS (
    SELECT
        lx_form, lx_k, lx_senses.word AS lemma, lx_senses.tag_count,
        strip_accents(lx_form) AS lx_typed, strip_accents(lx_senses.word) AS lx_spelt,
        CASE WHEN strlen(lx_form) > 8 THEN 3 ELSE 2 END AS lx_most,
        -- Damerau's distance is slow, and at least half of Levenshtein's, which counts a swap as two edits.
        CASE
            WHEN abs(length(lx_typed) - length(lx_spelt)) > lx_most THEN NULL
            WHEN levenshtein(lx_typed, lx_spelt) <= 2 * lx_most THEN damerau_levenshtein(lx_typed, lx_spelt)
        END AS edits
    FROM (
        VALUES (lx_word_key(word), lx_at_most('k', k), lx_lexicon_id(lexicon))
    ) AS lx_args (lx_form, lx_k, lx_within)
    JOIN lx_senses ON lx_senses.lexicon_id = lx_within
),
lx_ranked AS (
    SELECT lx_near.lemma, lx_near.edits, lx_k, row_number() OVER (
        ORDER BY
            lx_near.edits,
            jaro_winkler_similarity(lx_near.lemma, lx_form) + ln(sum(lx_near.tag_count + 1)) / 100 DESC,
            lx_near.lemma
    ) AS place
    FROM lx_near
    WHERE lx_near.edits <= lx_most
    GROUP BY lx_form, lx_k, lx_near.lemma, lx_near.edits
)
SELECT lx_ranked.lemma, lx_ranked.edits FROM lx_ranked WHERE place <= lx_k ORDER BY place;
