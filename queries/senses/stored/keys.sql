-- One row per tagger.
--   lexicon: The lexicon whose senses it gives.
--   source: What it was trained on.
--   licence: The terms of that data, if known.
--   lacks: What it had to do without; NULL if nothing.
CREATE VIEW taggers AS
SELECT lx_lexicons.name AS lexicon, lx_taggers.source, lx_taggers.licence, lx_taggers.lacks
FROM lx_taggers JOIN lx_lexicons USING (lexicon_id)
ORDER BY lexicon_id;

-- The id of the lexicon with this name, or of the first, which must have a tagger.
CREATE MACRO lx_tagger_id(lx_name) AS (
    SELECT CASE WHEN list_contains(lx_trained.ids, lx_args.lx_wanted) THEN lx_args.lx_wanted ELSE lx_fail(concat(
        'The lexicon has no tagger yet. Make one with `lexdb tagger train', ' --lexicon ' || lx_args.lx_called, '`.'
    )) END
    FROM (VALUES (lx_lexicon_id(lx_name), lx_name::VARCHAR)) AS lx_args (lx_wanted, lx_called),
        (SELECT list(lexicon_id) AS ids FROM lx_taggers) AS lx_trained
);

-- A text as 62 bits, which differ from lexicon to lexicon. DuckDB's own hash differs between its versions.
CREATE MACRO lx_tagger_key(lx_lexicon, lx_text) AS (md5_number_lower(lx_lexicon || ' ' || lx_text) >> 2)::BIGINT;

-- The key of two keys in order: the first, rotated by 21 bits, xor the second.
CREATE MACRO lx_tagger_pair(lx_first, lx_second) AS
    xor(((lx_first & 2199023255551) << 21) | (lx_first >> 41), lx_second);

-- The key of a form in a part of speech, given by its letter.
CREATE MACRO lx_tagger_reading(lx_form, lx_letter) AS xor(lx_form, ascii(lx_letter));

-- A word less its possessive ending.
CREATE MACRO lx_without_possessive(lx_word) AS regexp_replace(lx_word, '(..)''[sS]$', '\1');

-- The Universal tags that the model chooses from, in the order of its weights.
CREATE MACRO lx_tagger_tags() AS [
    'NOUN', 'PROPN', 'VERB', 'AUX', 'ADJ', 'ADV', 'ADP', 'PRON', 'DET', 'NUM', 'PART', 'CCONJ', 'SCONJ', 'INTJ', 'PUNCT', 'SYM'
];

-- The Universal tag for a Penn tag or a word class in any spelling of lx_pos_letter. Any other stays as it is.
CREATE MACRO lx_universal_tag(lx_pos) AS CASE
    WHEN upper(lx_pos) IN ('PROPN', 'NNP', 'NNPS') THEN 'PROPN'
    WHEN upper(lx_pos) = 'AUX' THEN 'AUX'
    ELSE coalesce(MAP {'n': 'NOUN', 'v': 'VERB', 'a': 'ADJ', 'r': 'ADV'}[lx_pos_letter(lx_pos)], lx_pos)
END;
