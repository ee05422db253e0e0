-- The rows of the table named `tokens` (see lx_tagger_words), with their tags and multi-word lemmas.
CREATE MACRO lx_tagger_parsed(tokens) AS TABLE
WITH lx_token_words AS MATERIALIZED (FROM lx_tagger_words(tokens)),
lx_token_tags AS MATERIALIZED (FROM lx_tagger_tagged('lx_token_words'))
FROM lx_tagger_units('lx_token_tags');

-- One row per row of the table named `tokens` (see lx_tagger_words): (id, sentence, word, lemma, pos, synset, confidence,
-- span). A `lemma` or `pos` that the table gives is kept. The confidence is p(part of speech) p(sense).
CREATE MACRO lx_tag(tokens) AS TABLE
WITH lx_units AS MATERIALIZED (FROM lx_tagger_parsed(tokens)),
lx_chosen AS (
    SELECT
        lx_row.id AS head_id,
        -max((round(lx_row.score, 4), -lx_row.sense_id))[2] AS sense_id,
        any_value(lx_row.certainty) * exp(max(lx_row.score)) / sum(exp(lx_row.score)) AS confidence
    FROM lx_tagger_evidence('lx_units') AS lx_row
    GROUP BY lx_row.id
    HAVING arg_max(lx_row.eligible, lx_row.score)
),
lx_named AS (
    SELECT lx_chosen.head_id, lx_chosen.confidence, lx_senses.lemma, lx_synsets.name AS synset
    FROM lx_chosen JOIN lx_senses USING (sense_id) JOIN lx_synsets USING (synset_id)
)
SELECT
    lx_units.id, lx_units.sentence, lx_units.word,
    coalesce(lx_units.lemma, lx_named.lemma, CASE
        WHEN lx_units.tag = 'PROPN' THEN lx_without_possessive(lx_units.word)
        WHEN lx_units.tag = 'NOUN' THEN lower(lx_without_possessive(lx_units.word))
        WHEN lx_units.word = 'I' THEN 'I'
        ELSE coalesce(lx_units.auxiliary, lower(lx_units.word))
    END) AS lemma,
    lx_units.tag AS pos, lx_named.synset, round(lx_named.confidence, 3) AS confidence, lx_units.span
FROM lx_units LEFT JOIN lx_named USING (head_id);

-- A text's tokens in the shape that lx_tag reads, as one document.
CREATE MACRO lx_text_tokens(lx_text, lx_lexicon) AS TABLE
WITH lx_stream AS (
    SELECT lx_cut.lx_tagger, generate_subscripts(lx_cut.words, 1) AS place, unnest(lx_cut.words) AS word
    FROM (
        SELECT lx_args.lx_tagger, flatten(list_transform(
            lx_chunks(lx_args.lx_typed, false), lambda lx_chunk: lx_chunk_words(lx_chunk, false, false, true)
        )) AS words
        FROM (VALUES (lx_text::VARCHAR, lx_tagger_id(lx_lexicon))) AS lx_args (lx_typed, lx_tagger)
        WHERE lx_args.lx_tagger > 0 AND CASE WHEN strlen(lx_args.lx_typed) > 3000000 THEN lx_fail(concat(
            'A text to tag may have 3,000,000 bytes, not ', strlen(lx_args.lx_typed), '. Load it as a corpus, and tag that.'
        )) ELSE 1 END > 0
    ) AS lx_cut
),
lx_counted AS (
    SELECT lx_stream.*, sum((lx_stream.word = '</s>')::INTEGER) OVER (ORDER BY lx_stream.place) AS ends FROM lx_stream
)
SELECT
    row_number() OVER (ORDER BY lx_counted.place) AS id, 0 AS document,
    dense_rank() OVER (ORDER BY lx_counted.ends) AS sentence,
    lx_counted.word, NULL::VARCHAR AS lemma, NULL::VARCHAR AS pos, lx_counted.lx_tagger AS lexicon_id
FROM lx_counted
WHERE lx_counted.word <> '</s>';

-- One row per token of a text: (sentence, position, word, lemma, pos, synset, confidence). Sentences, and positions
-- within them, count from 1. `pos` is a Universal tag, and `confidence` the probability that the synset is right.
-- Every word of a multi-word lemma has that lemma and its synset.
-- Example: FROM tag_text('She sat on the river bank.')
CREATE MACRO tag_text(text, lexicon := NULL) AS TABLE
WITH lx_given_tokens AS MATERIALIZED (FROM lx_text_tokens(text, lexicon))
SELECT
    lx_row.sentence, row_number() OVER (PARTITION BY lx_row.sentence ORDER BY lx_row.id) AS position,
    lx_row.word, lx_row.lemma, lx_row.pos, lx_row.synset, lx_row.confidence
FROM lx_tag('lx_given_tokens') AS lx_row
ORDER BY lx_row.id;

-- Why the words of a text get their senses. One row per word and sense that it may have, the chosen one first:
-- (sentence, position, word, synset, probability, frequency, capital, word_itself, neighbours, in_sentence, in_document,
-- collocations, patterns, definition). Each kind of evidence is in log odds, against the word's average sense.
-- Example: FROM explain_senses('She sat on the river bank.') WHERE word = 'bank'
CREATE MACRO explain_senses(text, lexicon := NULL) AS TABLE
WITH lx_given_tokens AS MATERIALIZED (FROM lx_text_tokens(text, lexicon)),
lx_units AS MATERIALIZED (FROM lx_tagger_parsed('lx_given_tokens')),
lx_places AS (
    SELECT
        lx_units.head_id AS id, lx_units.sentence, min(lx_units.lx_place) AS position,
        string_agg(lx_units.word, ' ' ORDER BY lx_units.id) AS word
    FROM (SELECT *, row_number() OVER (PARTITION BY lx_units.sentence ORDER BY lx_units.id) AS lx_place FROM lx_units) AS lx_units
    GROUP BY ALL
)
SELECT
    lx_places.* EXCLUDE (id), lx_synsets.name AS synset,
    round(exp(lx_row.score) / sum(exp(lx_row.score)) OVER lx_rivals, 3) AS probability,
    round(lx_row.frequency + lx_row.rank - avg(lx_row.frequency + lx_row.rank) OVER lx_rivals, 2) + 0 AS frequency,
    round(lx_row.capital - avg(lx_row.capital) OVER lx_rivals, 2) + 0 AS capital,
    round(lx_row.word - avg(lx_row.word) OVER lx_rivals, 2) + 0 AS word_itself,
    round(lx_row.neighbours - avg(lx_row.neighbours) OVER lx_rivals, 2) + 0 AS neighbours,
    round(lx_row.sentence - avg(lx_row.sentence) OVER lx_rivals, 2) + 0 AS in_sentence,
    round(lx_row.document - avg(lx_row.document) OVER lx_rivals, 2) + 0 AS in_document,
    round(lx_row.collocations - avg(lx_row.collocations) OVER lx_rivals, 2) + 0 AS collocations,
    round(lx_row.patterns - avg(lx_row.patterns) OVER lx_rivals, 2) + 0 AS patterns,
    lx_synsets.definition
FROM lx_tagger_evidence('lx_units') AS lx_row
JOIN lx_places USING (id)
JOIN lx_synsets USING (synset_id)
WINDOW lx_rivals AS (PARTITION BY lx_row.id)
QUALIFY arg_max(lx_row.eligible, lx_row.score) OVER lx_rivals
ORDER BY lx_row.id, round(lx_row.score, 4) DESC, lx_row.sense_id;
