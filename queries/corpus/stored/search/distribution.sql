-- One row per value of a metadata key, in order: value, hits (of the query in the documents that have that value),
-- words (in those documents) and per_million. A document with several values counts under each, and one with none
-- under NULL. `step` gathers numbers, or the years of dates, into bands: 10 gives decades.
-- Example: FROM distribution('export*', per := 'category')
CREATE MACRO distribution(
    query, per := 'document', corpus := NULL, within := NULL, step := NULL, min_confidence := 0.5
) AS TABLE
WITH lx_asked AS (FROM lx_queries([query::VARCHAR], lx_text_corpus_id(corpus))),
lx_part AS MATERIALIZED (FROM lx_documents_within(corpus, within)),
lx_found AS (SELECT lx_document, count(*) AS lx_hits FROM lx_hits('lx_asked', 'lx_part', min_confidence) GROUP BY ALL),
lx_grouping AS MATERIALIZED (
    SELECT lx_corpus_id, lx_choice('metadata key', lx_per, lx_keys) AS lx_key, CASE
        WHEN lx_step IS NULL OR lx_step >= 1 AND lx_step % 1 = 0 AND list_contains(lx_ordered_keys, lx_per)
            THEN lx_step::BIGINT
        ELSE lx_fail('step must be a whole number from 1 up, and the key must hold numbers or dates.')
    END AS lx_band
    FROM (VALUES (lx_corpus_id(corpus), per::VARCHAR, step::DOUBLE)) AS lx_args (lx_corpus_id, lx_per, lx_step)
    LEFT JOIN lx_meta_keys USING (lx_corpus_id)
),
lx_values AS (
    SELECT DISTINCT lx_document, CASE WHEN lx_band IS NULL THEN lx_value ELSE (
        try_cast(
            floor(try_cast(regexp_replace(lx_value, '^(\d{4})-\d\d.*', '\1') AS DOUBLE) / lx_band) AS BIGINT
        ) * lx_band
    )::VARCHAR END AS lx_group
    FROM lx_grouping JOIN lx_meta USING (lx_corpus_id, lx_key)
)
SELECT lx_group AS value, lx_hits AS hits, lx_words AS words, 1e6 * lx_hits / lx_words AS per_million
FROM (
    SELECT lx_group, coalesce(sum(lx_hits), 0)::BIGINT AS lx_hits, sum(words)::BIGINT AS lx_words
    FROM lx_part
    JOIN lx_documents ON corpus_id = lx_corpus_id AND document_id = lx_document
    LEFT JOIN lx_values USING (lx_document)
    LEFT JOIN lx_found USING (lx_document)
    GROUP BY lx_group
)
ORDER BY lx_in_order(lx_group, true);

-- How evenly a query is spread over the parts that `distribution` lists, as one row: hits, parts, range (the parts
-- with a hit), dp, dp_norm and juilland_d.
--   Gries's DP, from 0 (even) to nearly 1, is half the sum of |share of the hits - share of the words|.
--   dp_norm is DP / (1 - the smallest share of the words), which can reach 1.
--   Juilland's D, from 1 (even) to 0, is 1 - (sd / mean of the parts' rates) / sqrt(parts - 1), with the sd of a
--   population.
CREATE MACRO dispersion(
    query, per := 'document', corpus := NULL, within := NULL, step := NULL, min_confidence := 0.5
) AS TABLE
WITH lx_parts (lx_value, lx_hits, lx_words, lx_rate) AS (
    FROM distribution(
        query, per := per, corpus := corpus, within := within, step := step, min_confidence := min_confidence
    )
),
lx_shares AS (
    SELECT *, lx_hits / nullif(sum(lx_hits) OVER (), 0) AS lx_seen, lx_words / sum(lx_words) OVER () AS lx_due
    FROM lx_parts
)
SELECT
    coalesce(sum(lx_hits), 0)::BIGINT AS hits, count(*) AS parts, count(*) FILTER (lx_hits > 0) AS range,
    sum(abs(lx_seen - lx_due)) / 2 AS dp, sum(abs(lx_seen - lx_due)) / 2 / nullif(1 - min(lx_due), 0) AS dp_norm,
    1 - stddev_pop(lx_rate) / nullif(avg(lx_rate) * sqrt(greatest(count(*) - 1, 0)), 0) AS juilland_d
FROM lx_shares;
