-- Finding a query in the text. A hit lies within one sentence, and each start counts once, at its shortest.
--
-- Each way of choosing the repeats gives a variant of fixed length: "a" []? "b" is `a b` or `a _ b`. A variant is
-- looked for at its rarest token, its anchor, and its other tokens, its steps, are then looked up by position.
-- So any query takes two passes over the text, and a single word one.

-- One row per token that a variant of a query must test. lx_kind is its element and its width, as one number.
CREATE MACRO lx_steps(elements, forms) AS TABLE
WITH lx_kinds_found AS (
    SELECT lx_element, max(lx_width) AS lx_widest, map(list(lx_width), list(lx_count)) AS lx_counts
    FROM (
        SELECT lx_element, lx_width, coalesce(sum(lx_count) FILTER (lx_is_sure), 0) AS lx_count FROM query_table(forms)
        GROUP BY ALL
    )
    GROUP BY lx_element
),
-- A slot is filled by lx_low or more tokens, in one of lx_ways. If an element matches multi-word lemmas, each of
-- its repeats is a slot, of as many tokens as the lemma has.
lx_slots AS (
    SELECT
        *, CASE WHEN lx_is_wide THEN (lx_repeat < lx_least)::INTEGER ELSE lx_least END AS lx_low,
        CASE WHEN lx_is_wide THEN lx_widest ELSE lx_most END - lx_low + 1 AS lx_ways
    FROM (
        SELECT
            lx_query, lx_element, lx_least, lx_most, lx_is_gap, lx_widest, lx_counts,
            coalesce(lx_widest > 1, false) AS lx_is_wide,
            unnest(range(CASE WHEN lx_widest > 1 THEN lx_most ELSE 1 END)) AS lx_repeat
        FROM query_table(elements) LEFT JOIN lx_kinds_found USING (lx_element)
    )
),
-- The number of a variant, in mixed radix, has a digit for each slot.
lx_filled AS (
    SELECT *, lx_low + lx_variant * lx_ways // lx_radix::BIGINT % lx_ways AS lx_size
    FROM (
        SELECT *, unnest(range(CASE WHEN lx_variants <= 1000 THEN lx_variants::BIGINT ELSE lx_fail(
            'The repeats of a query may combine in 1,000 ways at most. Narrow a range {m,n}, or drop a ?.'
        ) END)) AS lx_variant
        FROM (
            SELECT
                *, product(lx_ways) OVER (PARTITION BY lx_query ORDER BY lx_element, lx_repeat) AS lx_radix,
                product(lx_ways) OVER (PARTITION BY lx_query) AS lx_variants
            FROM lx_slots
        )
    )
),
lx_laid_out AS (
    SELECT
        lx_query * 1000 + lx_variant AS lx_variant, lx_length, CASE WHEN lx_is_wide THEN lx_size ELSE 1 END AS lx_width,
        lx_element * 1000 + lx_width AS lx_kind, coalesce(lx_counts[lx_width], 0) AS lx_count,
        unnest(range(lx_end - lx_size, lx_end, greatest(lx_width, 1))) AS lx_offset
    FROM (
        SELECT
            *, (sum(lx_size) OVER (PARTITION BY lx_query, lx_variant ORDER BY lx_element, lx_repeat))::BIGINT AS lx_end,
            (sum(lx_size) OVER (PARTITION BY lx_query, lx_variant))::BIGINT AS lx_length
        FROM lx_filled
    )
    WHERE NOT lx_is_gap
)
SELECT
    lx_variant::INTEGER AS lx_variant, lx_length::INTEGER AS lx_length, lx_kind::INTEGER AS lx_kind, lx_others,
    lx_rarest[3]::INTEGER AS lx_anchor, lx_rarest[2]::INTEGER AS lx_lead, lx_offset - lx_lead AS lx_distance
FROM (
    SELECT *, sum(lx_rarest[1]) OVER () AS lx_work
    FROM (
        SELECT *, min([lx_count, lx_offset, lx_kind]) OVER lx_own AS lx_rarest, count(*) OVER lx_own - 1 AS lx_others
        FROM lx_laid_out
        WINDOW lx_own AS (PARTITION BY lx_variant)
    )
)
WHERE CASE WHEN lx_work <= 5e8 THEN true ELSE lx_fail(
    'This query would try over 500 million places. Make one of its tokens rarer, or narrow a range {m,n}.'
) = 0 END;

-- A floor on confidence, in the whole percents that tokens store. NULL means none.
CREATE MACRO lx_least_percent(lx_floor) AS CASE
    WHEN coalesce(lx_floor::DOUBLE, 0) BETWEEN 0 AND 1 THEN round(100 * coalesce(lx_floor::DOUBLE, 0), 6)
    ELSE lx_fail(concat('min_confidence must be from 0 to 1, not ', lx_floor::VARCHAR, '.'))
END;

-- One row per hit: lx_query, lx_corpus_id, lx_document, lx_sentence, the positions of its first and last tokens
-- (lx_start, lx_end), and those of its sentence's (lx_first, lx_last).
-- `queries` names rows of (lx_query, a small number; lx_text; lx_own, the corpus's row; lx_id, the text's id if it is
-- a word of the corpus), and `documents` the result of lx_documents_within.
CREATE MACRO lx_hits(queries, documents, min_confidence) AS TABLE
WITH lx_parsed AS MATERIALIZED (FROM lx_query_elements(queries)),
lx_matching AS MATERIALIZED (
    SELECT *, (lx_element * 1000 + lx_width)::INTEGER AS lx_kind FROM lx_matching_forms('lx_parsed')
),
lx_plan AS MATERIALIZED (FROM lx_steps('lx_parsed', 'lx_matching')),
-- Gathered into one list, since the anchors are the rarer side, and the one to hold in memory.
lx_anchor_forms AS (
    SELECT unnest(list(lx_matching), recursive := true)
    FROM lx_matching JOIN (SELECT DISTINCT lx_anchor FROM lx_plan) ON lx_kind = lx_anchor
),
lx_step_forms AS (FROM lx_matching JOIN (SELECT DISTINCT lx_kind FROM lx_plan WHERE lx_distance <> 0) USING (lx_kind)),
lx_text_tokens AS NOT MATERIALIZED (
    SELECT *, coalesce(lx_confidence, 100) >= ceil(lx_least_percent(min_confidence))::SMALLINT AS lx_is_sure
    FROM (
        SELECT
            corpus_id AS lx_corpus_id, form_id AS lx_form, position AS lx_at, sentence_id AS lx_sentence,
            confidence AS lx_confidence
        FROM lx_tokens
    )
),
lx_anchors AS MATERIALIZED (
    SELECT lx_kind AS lx_anchor, lx_at AS lx_position, lx_sentence
    FROM lx_text_tokens JOIN lx_anchor_forms USING (lx_corpus_id, lx_form, lx_is_sure)
),
lx_neighbours AS (
    SELECT lx_anchor, lx_distance, lx_kind, lx_position, lx_sentence
    FROM (SELECT lx_at, lx_kind FROM lx_text_tokens JOIN lx_step_forms USING (lx_corpus_id, lx_form, lx_is_sure))
    JOIN (
        SELECT *, lx_position + lx_distance AS lx_at
        FROM lx_anchors
        JOIN (SELECT DISTINCT lx_anchor, lx_distance, lx_kind FROM lx_plan WHERE lx_distance <> 0) USING (lx_anchor)
    ) USING (lx_at, lx_kind)
),
lx_matches AS (
    SELECT lx_variant, lx_length, lx_sentence, lx_position - lx_lead AS lx_start
    FROM lx_anchors JOIN lx_plan USING (lx_anchor)
    WHERE lx_others = 0
    UNION ALL
    SELECT lx_variant, lx_length, lx_sentence, lx_position - lx_lead AS lx_start
    FROM lx_neighbours JOIN lx_plan USING (lx_anchor, lx_distance, lx_kind)
    GROUP BY lx_variant, lx_length, lx_sentence, lx_start, lx_others
    HAVING count(*) = lx_others
),
lx_shortest AS (
    SELECT lx_variant // 1000 AS lx_query, lx_sentence, lx_start, lx_start + min(lx_length) - 1 AS lx_end
    FROM lx_matches
    GROUP BY lx_query, lx_sentence, lx_start
)
SELECT lx_shortest.*, lx_corpus_id, lx_document, first_position AS lx_first, last_position AS lx_last
FROM lx_sentences
JOIN query_table(documents) ON corpus_id = lx_corpus_id AND document_id = lx_document
JOIN lx_shortest ON sentence_id = lx_sentence
WHERE lx_start >= first_position AND lx_end <= last_position;

-- The relation that lx_hits takes, for a list of queries in the corpus with this id.
CREATE MACRO lx_queries(texts, lx_corpus) AS TABLE
SELECT lx_query, lx_text, lx_own, word_id AS lx_id
FROM (
    SELECT lx_query, lx_text, lx_own, lx_spelling(lx_text, lx_own) AS lx_spelt
    FROM (
        SELECT lx_corpus_id, unnest(lx_texts) AS lx_text, generate_subscripts(lx_texts, 1) AS lx_query
        FROM (VALUES (texts, lx_corpus)) AS lx_args (lx_texts, lx_corpus_id)
    )
    JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_corpus_id
)
LEFT JOIN lx_corpus_lemmas AS lx_exact ON lx_exact.corpus_id = lx_own.corpus_id AND lx_exact.form = lx_text
LEFT JOIN lx_corpus_lemmas AS lx_lemma ON lx_lemma.corpus_id = lx_own.corpus_id AND lx_lemma.form = lower(lx_spelt)
LEFT JOIN lx_words
    ON lx_words.corpus_id = lx_own.corpus_id AND lx_words.word = coalesce(lx_exact.lemma, lx_lemma.lemma, lx_spelt);

-- One row per hit of a query, in the order of the text: document, sentence (its number in the corpus), position (of
-- its first token in the corpus) and length (in tokens). Sentences and positions count from 0.
CREATE MACRO query_hits(query, corpus := NULL, within := NULL, min_confidence := 0.5) AS TABLE
WITH lx_asked AS (FROM lx_queries([query::VARCHAR], lx_text_corpus_id(corpus))),
lx_part AS (FROM lx_documents_within(corpus, within)),
lx_found AS (FROM lx_hits('lx_asked', 'lx_part', min_confidence))
SELECT name AS document, lx_sentence AS sentence, lx_start AS position, lx_end - lx_start + 1 AS length
FROM lx_found JOIN lx_documents ON corpus_id = lx_corpus_id AND document_id = lx_document
ORDER BY lx_start;
