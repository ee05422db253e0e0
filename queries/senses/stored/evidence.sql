-- Senses, by a log-linear model: p(sense) ~ exp(the sum of its weighted evidence).

-- One row: the weight of each kind of evidence. docs/senses.md says how they were found.
--   frequency: Of ln(1 + the sense's tag count).
--   rank: Of ln(its sense number).
--   capital: Of the word's and the lemma's disagreeing in their capital, away from the start of a sentence.
--   word: Of the cosine of the sense with the word itself.
--   neighbours: Of that with the two content words on each side.
--   sentence: Of that with the rest of the sentence.
--   document: Of that with the document.
--   collocations: Of the cues that tagged text has for the sense.
--   patterns: Of those that it has for the sense's lexicographer file.
CREATE VIEW lx_sense_weights AS
SELECT
    0.65 AS frequency, -0.15 AS rank, -1.5 AS capital, 1.55 AS word, 2.8 AS neighbours, 3.3 AS sentence,
    2.2 AS document, 0.65 AS collocations, 0.55 AS patterns;

-- One row per content word of the table named `units`, from lx_tagger_units, with what stands around it.
-- `cues` has seven for its sense and then seven for its lexicographer file, and `near` the four nearest content words.
CREATE MACRO lx_tagger_contexts(units) AS TABLE
WITH lx_heads AS (
    SELECT
        lx_unit.*,
        CASE WHEN lx_unit.term_id IS NULL THEN lx_unit.word_key ELSE coalesce(ascii(lx_unit.letter), 1) END AS lx_class,
        lx_unit.tag = 'PROPN' AND lx_unit.span = 1 AS lx_name,
        CASE WHEN lx_unit.letter = 'n' THEN lx_unit.term_id END AS lx_noun,
        CASE WHEN lx_unit.letter = 'v' THEN lx_unit.term_id END AS lx_verb
    FROM query_table(units) AS lx_unit
    WHERE lx_unit.span > 0
),
lx_windows AS (
    SELECT
        lx_heads.id, lx_heads.document, lx_heads.sentence, lx_heads.letter, lx_heads.lemma_key, lx_heads.word_key,
        lx_heads.capital, lx_heads.certainty, lx_heads.term_id, lx_heads.weight, lx_heads.lemma IS NOT NULL AS lemma_given,
        lx_name AS is_name,
        lx_name AND (lag(lx_name, 1, false) OVER lx_order OR lead(lx_name, 1, false) OVER lx_order) AS in_longer_name,
        lag(lx_heads.word_key, 2, 0) OVER lx_order AS lx_back2, lag(lx_heads.word_key, 1, 0) OVER lx_order AS lx_back,
        lead(lx_heads.word_key, 1, 0) OVER lx_order AS lx_next, lead(lx_heads.word_key, 2, 0) OVER lx_order AS lx_next2,
        lag(lx_class, 1, 0) OVER lx_order AS lx_class_back,
        lead(lx_class, 1, 0) OVER lx_order AS lx_class_next, lead(lx_class, 2, 0) OVER lx_order AS lx_class_next2,
        lead(lx_noun IGNORE NULLS) OVER lx_order AS lx_next_noun,
        lag(lx_noun IGNORE NULLS) OVER lx_order AS lx_last_noun,
        lag(lx_verb IGNORE NULLS) OVER lx_order AS lx_last_verb,
        lag(lx_heads.term_id, 2 IGNORE NULLS) OVER lx_order AS lx_term_back2,
        lag(lx_heads.term_id IGNORE NULLS) OVER lx_order AS lx_term_back,
        lead(lx_heads.term_id IGNORE NULLS) OVER lx_order AS lx_term_next,
        lead(lx_heads.term_id, 2 IGNORE NULLS) OVER lx_order AS lx_term_next2
    FROM lx_heads
    WINDOW lx_order AS (PARTITION BY lx_heads.sentence ORDER BY lx_heads.id)
)
SELECT
    lx_row.id, lx_row.document, lx_row.sentence, lx_tagger_reading(lx_row.lemma_key, lx_row.letter) AS reading_key,
    lx_row.capital, lx_row.certainty, lx_row.term_id, lx_row.weight, lx_row.lemma_given, lx_row.is_name,
    lx_row.in_longer_name, lx_back = 0 AS opens,
    [
        lx_row.word_key, lx_back, lx_next, lx_back2, lx_next2, lx_tagger_pair(lx_class_next, lx_class_next2), lx_next_noun,
        lx_next, lx_back2, lx_class_back, lx_tagger_pair(lx_class_next, lx_class_next2), lx_next_noun, lx_last_noun, lx_last_verb
    ] AS cues,
    [lx_term_back2, lx_term_back, lx_term_next, lx_term_next2] AS near
FROM lx_windows AS lx_row
WHERE lx_row.letter IS NOT NULL;

-- One row per row of the table named `contexts` and sense that it may have. Part of a longer name has none, since
-- the lexicon lacks that name. A name's senses with no capital are not `eligible`, but are rivals still: if one wins,
-- the name gets no sense, so the Secretariat is seldom a racehorse.
CREATE MACRO lx_tagger_candidates(contexts) AS TABLE
SELECT
    lx_context.id, lx_context.certainty, lx_sense.* EXCLUDE (reading_key, is_lemma, capital),
    lx_sense.capital <> lx_context.capital AND NOT (lx_context.opens AND lx_context.capital) AS miscased,
    lx_sense.capital OR NOT lx_context.is_name AS eligible
FROM query_table(contexts) AS lx_context JOIN lx_tagger_senses AS lx_sense USING (reading_key)
WHERE (lx_sense.is_lemma OR NOT lx_context.lemma_given) AND NOT lx_context.in_longer_name;

-- One row per ambiguous row of the table named `candidates` and cue of its context: (id, synset_id, template, cue).
CREATE MACRO lx_tagger_candidate_cues(contexts, candidates) AS TABLE
SELECT lx_row.id, lx_row.synset_id, lx_row.template, xor(
    lx_row.lx_value,
    (CASE WHEN lx_row.template < 7 THEN lx_row.sense_id ELSE lx_row.lx_field END::BIGINT * 16 + lx_row.template) << 28
) AS cue
FROM (
    SELECT
        lx_candidate.id, lx_candidate.synset_id, lx_candidate.sense_id,
        lx_candidate.lexicon_id * 32768 + lx_candidate.field AS lx_field,
        unnest(range(14)) AS template, unnest(lx_context.cues) AS lx_value
    FROM query_table(candidates) AS lx_candidate JOIN query_table(contexts) AS lx_context USING (id)
    WHERE lx_candidate.ambiguous
) AS lx_row;

-- Each vector_id of the table named `ids`, with its vector from the one named `vectors`. A join would be thought as
-- large as the stored table, and DuckDB would then hash a copy of a vector for every pair of sense and neighbour.
CREATE MACRO lx_tagger_vectors_of(ids, vectors) AS TABLE
SELECT lx_id.vector_id, (FROM query_table(vectors) AS lx_row SELECT lx_row.vector WHERE lx_row.vector_id = lx_id.vector_id) AS vector
FROM query_table(ids) AS lx_id;

-- One row per row of the table named `units`, from lx_tagger_units, and sense that it may have: (id, sense_id,
-- synset_id, certainty, eligible), each kind of evidence of lx_sense_weights times its weight, and their sum as `score`.
CREATE MACRO lx_tagger_evidence(units) AS TABLE
WITH lx_contexts AS MATERIALIZED (FROM lx_tagger_contexts(units)),
lx_candidates AS MATERIALIZED (FROM lx_tagger_candidates('lx_contexts')),
-- A passage is a sentence or, with its number negated, a document. Its vector is the sum of its lemmas'.
lx_passage_terms AS MATERIALIZED (
    SELECT lx_use.passage, lx_use.term_id, lx_use.weight * CASE WHEN lx_use.passage < 0 THEN sqrt(count(*)) ELSE 1 END::FLOAT AS weight
    FROM (
        SELECT unnest([lx_unit.sentence, -1 - lx_unit.document]) AS passage, lx_unit.term_id, lx_unit.weight
        FROM query_table(units) AS lx_unit
        WHERE lx_unit.term_id IS NOT NULL
    ) AS lx_use
    GROUP BY lx_use.passage, lx_use.term_id, lx_use.weight
),
lx_vectors AS MATERIALIZED (
    SELECT lx_stored.vector_id, lx_stored.vector::FLOAT[] AS vector
    FROM lx_tagger_vectors AS lx_stored
    WHERE lx_stored.vector_id IN (
        SELECT lx_passage_terms.term_id FROM lx_passage_terms
        UNION ALL
        SELECT -lx_candidates.synset_id FROM lx_candidates WHERE lx_candidates.ambiguous
    )
),
lx_passages AS MATERIALIZED (
    SELECT lx_sums.passage, list(lx_sums.total::FLOAT ORDER BY lx_sums.axis) AS vector, sum(lx_sums.total ** 2) / 127 ** 2 AS square
    FROM (
        SELECT lx_parts.passage, lx_parts.axis, sum(lx_parts.weight * lx_parts.value) AS total
        FROM (
            SELECT
                lx_term.passage, lx_term.weight,
                generate_subscripts(lx_vectors.vector, 1) AS axis, unnest(lx_vectors.vector) AS value
            FROM lx_passage_terms AS lx_term JOIN lx_vectors ON lx_vectors.vector_id = lx_term.term_id
        ) AS lx_parts
        GROUP BY ALL
    ) AS lx_sums
    GROUP BY lx_sums.passage
),
lx_open AS MATERIALIZED (
    SELECT lx_candidates.id, lx_candidates.synset_id, lx_contexts.document, lx_contexts.sentence, lx_contexts.term_id, lx_contexts.near
    FROM lx_candidates JOIN lx_contexts USING (id)
    WHERE lx_candidates.ambiguous
),
lx_open_senses AS (SELECT DISTINCT -lx_open.synset_id AS vector_id FROM lx_open),
lx_open_terms AS (SELECT DISTINCT unnest(list_append(lx_open.near, lx_open.term_id)) AS vector_id FROM lx_open),
lx_sense_vectors AS MATERIALIZED (FROM lx_tagger_vectors_of('lx_open_senses', 'lx_vectors')),
lx_term_vectors AS MATERIALIZED (FROM lx_tagger_vectors_of('lx_open_terms', 'lx_vectors')),
lx_by_words AS (
    SELECT
        lx_pair.id, lx_pair.synset_id,
        sum(lx_pair.lx_own * list_inner_product(lx_sense.vector, lx_term.vector)) / 127 ** 2 AS word,
        sum(lx_pair.lx_near * list_inner_product(lx_sense.vector, lx_term.vector)) / 127 ** 2 AS neighbours
    FROM (
        SELECT
            lx_open.id, lx_open.synset_id, unnest(list_append(lx_open.near, lx_open.term_id)) AS term_id,
            unnest([0.3, 0.5, 0.5, 0.3, 0]::FLOAT[]) AS lx_near, unnest([0, 0, 0, 0, 1]::FLOAT[]) AS lx_own
        FROM lx_open
    ) AS lx_pair
    JOIN lx_sense_vectors AS lx_sense ON lx_sense.vector_id = -lx_pair.synset_id
    JOIN lx_term_vectors AS lx_term ON lx_term.vector_id = lx_pair.term_id
    GROUP BY ALL
),
lx_by_passages AS (
    SELECT
        lx_open.id, lx_open.synset_id,
        list_inner_product(lx_sense.vector, lx_sentence.vector) / 127 ** 2 AS sentence, lx_sentence.square,
        list_inner_product(lx_sense.vector, lx_document.vector) / 127 ** 2 / sqrt(lx_document.square + 2500) AS document
    FROM lx_open
    JOIN lx_sense_vectors AS lx_sense ON lx_sense.vector_id = -lx_open.synset_id
    JOIN lx_passages AS lx_sentence ON lx_sentence.passage = lx_open.sentence
    JOIN lx_passages AS lx_document ON lx_document.passage = -1 - lx_open.document
),
lx_by_cues AS (
    SELECT
        lx_has.id, lx_has.synset_id,
        sum(lx_cue.weight) FILTER (lx_has.template < 7) AS collocations,
        sum(lx_cue.weight) FILTER (lx_has.template >= 7) AS patterns
    FROM lx_tagger_candidate_cues('lx_contexts', 'lx_candidates') AS lx_has JOIN lx_tagger_cues AS lx_cue USING (cue)
    GROUP BY ALL
),
-- The constants under the roots keep a few words from counting as much as many.
lx_weighed AS (
    SELECT
        lx_candidates.id, lx_candidates.sense_id, lx_candidates.synset_id, lx_candidates.certainty, lx_candidates.eligible,
        lx_per.frequency * ln(1 + lx_candidates.tag_count) AS frequency,
        lx_per.rank * ln(lx_candidates.rank) AS rank,
        lx_per.capital * lx_candidates.miscased::DOUBLE AS capital,
        lx_per.word * coalesce(lx_by_words.word, 0) AS word,
        lx_per.neighbours * coalesce(lx_by_words.neighbours, 0) AS neighbours,
        lx_per.sentence * coalesce(
            (lx_by_passages.sentence - coalesce(lx_contexts.weight * lx_by_words.word, 0)) / sqrt(lx_by_passages.square + 50), 0
        ) AS sentence,
        lx_per.document * coalesce(lx_by_passages.document, 0) AS document,
        lx_per.collocations * coalesce(lx_by_cues.collocations, 0) AS collocations,
        lx_per.patterns * coalesce(lx_by_cues.patterns, 0) AS patterns
    FROM lx_candidates
    JOIN lx_contexts USING (id)
    LEFT JOIN lx_by_words USING (id, synset_id)
    LEFT JOIN lx_by_passages USING (id, synset_id)
    LEFT JOIN lx_by_cues USING (id, synset_id)
    CROSS JOIN lx_sense_weights AS lx_per
)
SELECT
    lx_row.*,
    lx_row.frequency + lx_row.rank + lx_row.capital + lx_row.word + lx_row.neighbours + lx_row.sentence
        + lx_row.document + lx_row.collocations + lx_row.patterns AS score
FROM lx_weighed AS lx_row;
