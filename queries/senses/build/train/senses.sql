-- Stores the senses of each form. Makes lx_terms (form, term_id): each content word, and its likeliest lemma.
-- Makes lx_examples_tagged: the tokens of lx_semcor as lx_tagger_words reads them, with the synsets of their keys as `gold`.
-- Returns how many of those have a synset, and whether the lexicon has tag counts, definitions and lexicographer files.
CREATE OR REPLACE TEMP TABLE lx_examples_tagged AS
WITH gold AS (
    SELECT id, list(synset_id) AS gold, min(pos) AS letter
    FROM (SELECT id, lx_word_key(unnest(keys)) AS key FROM lx_semcor)
    JOIN (FROM lx_senses WHERE lexicon_id = $lexicon_id) ON sense_key = key
    GROUP BY id
)
SELECT
    id, document, sentence, word, NULL::VARCHAR AS lemma,
    coalesce(lx_universal_tag(coalesce(letter, lx_pos_letter(tag))), 'X') AS pos,
    $lexicon_id AS lexicon_id, gold, all_words
FROM lx_semcor LEFT JOIN gold USING (id);

-- A lexicon with no tag counts of its own takes those of the examples.
INSERT INTO lx_tagger_senses
WITH seen AS (
    SELECT synset_id, base AS word, count(DISTINCT id) AS count
    FROM (SELECT id, lx_word_key(word) AS form, unnest(gold) AS synset_id FROM lx_examples_tagged)
    JOIN (FROM lx_forms WHERE lexicon_id = $lexicon_id) USING (form)
    GROUP BY ALL
),
senses AS (
    SELECT
        word AS base, lx_senses.pos, synset_id, min(sense_id) AS sense_id, min(sense_number) AS rank,
        max(tag_count) AS own_count, bool_and(regexp_matches(lemma, '^\p{Lu}')) AS capital,
        if(max(own_count) OVER () > 0, own_count, coalesce(any_value(seen.count), 0)) AS tag_count,
        dense_rank() OVER (ORDER BY lx_senses.pos, any_value(lexfile)) AS field
    FROM lx_senses JOIN lx_synsets USING (synset_id) LEFT JOIN seen USING (synset_id, word)
    WHERE lx_senses.lexicon_id = $lexicon_id
    GROUP BY word, lx_senses.pos, synset_id
)
SELECT
    $lexicon_id, lx_tagger_reading(lx_tagger_key($lexicon_id, form), pos) AS reading_key, synset_id, sense_id, field,
    senses.tag_count, least(senses.rank, 32767), base = form, capital, count(*) OVER (PARTITION BY form, pos) > 1
FROM (
    FROM (SELECT form, pos, base FROM lx_forms WHERE lexicon_id = $lexicon_id) JOIN senses USING (base, pos)
    QUALIFY row_number() OVER (PARTITION BY form, pos, synset_id ORDER BY base <> form, tag_count DESC, sense_id) = 1
) AS senses
ORDER BY senses.tag_count = 0, sense_id, reading_key;

CREATE OR REPLACE TEMP TABLE lx_terms AS
SELECT form, term_id
FROM (SELECT form, arg_min(base, rank) AS word FROM lx_forms WHERE lexicon_id = $lexicon_id GROUP BY form)
JOIN (SELECT word, min(sense_id) AS term_id FROM lx_senses WHERE lexicon_id = $lexicon_id GROUP BY word) USING (word)
WHERE NOT contains(word, '_') AND NOT ($english AND form IN (FROM lx_function_words));

SELECT
    (SELECT count(gold) FROM lx_examples_tagged),
    (SELECT max(tag_count) > 0 FROM lx_tagger_senses WHERE lexicon_id = $lexicon_id),
    count(definition) > 0, count(lexfile) > 0
FROM lx_synsets
WHERE lexicon_id = $lexicon_id;
