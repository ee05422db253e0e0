-- What gets compared. Every measure describes a sense by a sparse vector, and scores two senses by the entries that
-- their vectors share. For a taxonomy measure the entries are its ancestors; for the others, its features.
--
-- These macros take a list of first words and a list of second words. lx_is_first and lx_is_second say which side of
-- a comparison a row can stand on, and the second side's columns are renamed: lx_weight to lx_other_weight, and so on.
-- lx_kind is 'word', 'synset', or 'either' for both with no senses merged.

-- The vectors of the words, for any measure: one row per sense, or per several that can be taken as one.
CREATE MACRO lx_vectors(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_wanted AS (FROM lx_words_asked(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options)),

lx_wanted_senses AS (FROM lx_senses_meant('lx_wanted', lx_kind))

FROM lx_ancestor_vectors('lx_wanted_senses', lx_kind, lx_measure, lx_senses)
WHERE NOT lx_is_relatedness(lx_measure)
UNION ALL BY NAME
FROM lx_feature_vectors('lx_wanted', 'lx_wanted_senses', lx_kind, coalesce(lx_measure, 'default'), lx_senses)
WHERE lx_is_relatedness(lx_measure);

-- One row per distinct word and lexicon, with the lx_form_id or lx_synset_id that it finds and its options.
CREATE MACRO lx_words_asked(lx_firsts, lx_seconds, lx_kind, lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_given AS (
    SELECT unnest(lx_list) AS lx_text, lx_side
    FROM (
        SELECT unnest([lx_ones, lx_others]) AS lx_list, unnest([1, 2]) AS lx_side
        FROM (VALUES (lx_firsts::VARCHAR[], lx_seconds::VARCHAR[])) AS lx_args (lx_ones, lx_others)
    ) AS lx_lists
),

lx_distinct AS (
    SELECT DISTINCT
        lx_text,
        lx_side = 1 OR lx_lexicon_id = lx_other_lexicon_id AS lx_is_first,
        lx_side = 2 OR lx_lexicon_id = lx_other_lexicon_id AS lx_is_second,
        CASE WHEN lx_side = 1 THEN lx_lexicon_id ELSE lx_other_lexicon_id END AS lx_lexicon_id,
        -- Named counts belong to the first word's lexicon.
        CASE WHEN lx_side = 1 OR lx_o.lx_lexicon_id = lx_other_lexicon_id THEN lx_counts_id END AS lx_counts_id,
        lx_o.* EXCLUDE (lx_lexicon_id, lx_other_lexicon_id, lx_counts_id)
    FROM lx_similarity_options(lx_measure, lx_senses, lx_options) AS lx_o
    CROSS JOIN lx_given
),

lx_maybe_named AS (FROM lx_distinct WHERE lx_kind <> 'word' OR lx_may_name_synset(lx_distinct.lx_text))

FROM lx_forms_found('lx_distinct') AS lx_word WHERE lx_kind <> 'synset'
UNION ALL BY NAME
SELECT lx_word.* EXCLUDE (lx_is_word)
FROM lx_synsets_found('lx_maybe_named') AS lx_word
WHERE lx_kind <> 'word' OR NOT lx_word.lx_is_word;

-- One row per sense of each row of lx_words_asked, with its probability as lx_weight and its part of speech as lx_class.
-- Among words, a name such as dog.n.01 is a word with that one sense.
CREATE MACRO lx_senses_meant(lx_asked, lx_kind) AS TABLE
WITH lx_meant AS (
    SELECT lx_word.*, lx_sense.pos, lx_sense.synset_id, lx_sense.node_id, lx_sense.probability, false AS lx_is_named
    FROM query_table(lx_asked) AS lx_word
    INNER JOIN lx_word_senses AS lx_sense ON lx_word.lx_form_id = lx_sense.form_id
    WHERE lx_kind <> 'synset' AND lx_word.lx_counts_id IS NULL
    UNION ALL
    SELECT lx_word.*, lx_sense.pos, lx_sense.synset_id, lx_sense.node_id, lx_sense.probability, false
    FROM query_table(lx_asked) AS lx_word
    INNER JOIN lx_counted_senses AS lx_sense
        ON lx_word.lx_form_id = lx_sense.form_id AND lx_word.lx_counts_id = lx_sense.counts_id
    WHERE lx_kind <> 'synset'
    UNION ALL
    SELECT lx_word.*, lx_synset.pos, lx_synset.synset_id, lx_synset.node_id, 1, true
    FROM query_table(lx_asked) AS lx_word
    INNER JOIN lx_synsets AS lx_synset ON lx_word.lx_synset_id = lx_synset.synset_id
)

SELECT
    lx_meant.* EXCLUDE (pos, lx_form_id, lx_synset_id) RENAME (synset_id AS lx_id, node_id AS lx_node_id, probability AS lx_weight),
    lx_pos_bit(lx_meant.pos) AS lx_class
FROM lx_meant
WHERE lx_meant.pos = coalesce(lx_meant.lx_letter, lx_meant.pos);

-- A part of speech as one bit of a number.
CREATE MACRO lx_pos_bit(lx_letter) AS (1 << instr('nvarcptxu', lx_letter))::SMALLINT;
