-- What a tagged corpus is about, by synset, by lexicographer file, or rolled up the hierarchy.

-- One row: (lx_corpus_id, lx_lexicon_id) for a corpus that has senses.
CREATE MACRO lx_sensed_corpus(corpus) AS TABLE
SELECT lx_corpus_id, coalesce(lx_found, lx_fail(CASE
    WHEN lx_needed IS NULL THEN format('Corpus ''{0}'' has no senses yet. Run `lexdb tag --corpus {0}`.', lx_called)
    ELSE format('The file lacks the lexicon ''{}'', whose senses ''{}'' has.', lx_needed, lx_called)
END)) AS lx_lexicon_id
FROM (
    -- Aggregating keeps DuckDB from trying the test on every corpus before it has found this one.
    SELECT
        min(lx_corpus.corpus_id) AS lx_corpus_id, min(lx_corpus.name) AS lx_called,
        min(lx_corpus.sense_lexicon) AS lx_needed, min(lx_lexicon.lexicon_id) AS lx_found
    FROM (VALUES (lx_corpus_id(corpus))) AS lx_args (lx_wanted)
    JOIN lx_corpora AS lx_corpus ON lx_corpus.corpus_id = lx_args.lx_wanted
    LEFT JOIN lx_lexicons AS lx_lexicon ON lx_lexicon.name = lx_corpus.sense_lexicon
) AS lx_one
WHERE lx_lexicon_id > 0;

-- One row per concept of the documents in the table named `documents`: (concept, count, lemmas, words), `words` being
-- the size of those documents. A multi-word lemma counts once, and so does a token with two paths to a hypernym.
CREATE MACRO lx_concept_counts(corpus, documents, grouped, pos, min_confidence) AS TABLE
WITH lx_asked AS MATERIALIZED (
    FROM (VALUES (
        lx_choice('grouping', grouped::VARCHAR, ['synset', 'lexfile', 'hypernym']), lx_wanted_pos(pos),
        lx_least_percent(min_confidence)
    )) AS lx_args (lx_by, lx_letter, lx_least), lx_sensed_corpus(corpus)
),
lx_form_counts AS (
    SELECT lx_token.corpus_id, lx_token.form_id, count(*) AS count
    FROM (SELECT lx_part.*, lx_asked.lx_least FROM query_table(documents) AS lx_part, lx_asked) AS lx_chosen
    JOIN lx_tokens AS lx_token ON lx_token.corpus_id = lx_chosen.lx_corpus_id AND lx_token.document_id = lx_chosen.lx_document
    WHERE lx_token.confidence >= lx_chosen.lx_least
    GROUP BY ALL
),
lx_lemma_counts AS MATERIALIZED (
    SELECT lx_by, lx_lexicon_id, lx_synset.name, lx_synset.lexfile, lx_synset.node_id, lx_used.lemma, lx_used.count
    FROM (
        SELECT lx_form.synset, lx_form.lemma, sum(lx_form_counts.count) AS count
        FROM lx_form_counts JOIN lx_corpus_forms AS lx_form USING (corpus_id, form_id)
        WHERE lx_form.span > 0
        GROUP BY ALL
    ) AS lx_used
    CROSS JOIN lx_asked
    JOIN lx_synsets AS lx_synset ON lx_synset.name = lx_used.synset AND lx_synset.lexicon_id = lx_lexicon_id
    WHERE lx_synset.pos = coalesce(lx_letter, lx_synset.pos)
),
lx_grouped (concept, lemma, count) AS (
    SELECT CASE lx_by WHEN 'lexfile' THEN lx_row.lexfile ELSE lx_row.name END, lx_row.lemma, lx_row.count
    FROM lx_lemma_counts AS lx_row
    UNION ALL
    SELECT lx_above.name, lx_row.lemma, lx_row.count
    FROM lx_lemma_counts AS lx_row
    JOIN lx_closure ON lx_closure.synset_id = lx_row.node_id AND lx_closure.distance > 0
    JOIN lx_synsets AS lx_above ON lx_above.node_id = lx_closure.ancestor_id AND lx_above.lexicon_id = lx_lexicon_id
    WHERE lx_by = 'hypernym'
),
lx_size AS (
    SELECT sum(lx_row.words)::BIGINT AS words
    FROM query_table(documents) AS lx_part
    JOIN lx_documents AS lx_row ON lx_row.corpus_id = lx_part.lx_corpus_id AND lx_row.document_id = lx_part.lx_document
)
SELECT
    lx_row.concept, sum(lx_row.count)::BIGINT AS count,
    list_aggregate(list(lx_row.lemma ORDER BY lx_row.count DESC, lx_row.lemma)[:5], 'string_agg', ', ') AS lemmas, lx_size.words
FROM (SELECT lx_grouped.concept, lx_grouped.lemma, sum(lx_grouped.count) AS count FROM lx_grouped GROUP BY ALL) AS lx_row, lx_size
WHERE lx_row.concept IS NOT NULL
GROUP BY lx_row.concept, lx_size.words;

-- The k commonest concepts of a tagged corpus: (concept, count, per_million, lemmas), with each one's five commonest
-- lemmas. `by` is synset, lexfile, or hypernym, which counts a token under its synset and all those above it.
-- On a tagged corpus: `FROM sense_frequencies(by := 'lexfile', pos := 'n')`
CREATE MACRO sense_frequencies(
    corpus := NULL, by := 'synset', within := NULL, pos := NULL, k := 20, min_confidence := 0.5
) AS TABLE
WITH lx_chosen_part AS MATERIALIZED (FROM lx_documents_within(corpus, within))
SELECT lx_row.concept, lx_row.count, 1e6 * lx_row.count / lx_row.words AS per_million, lx_row.lemmas
FROM (VALUES (lx_at_most('k', k))) AS lx_args (lx_k),
    lx_concept_counts(corpus, 'lx_chosen_part', "by", pos, min_confidence) AS lx_row
QUALIFY row_number() OVER (ORDER BY lx_row.count DESC, lx_row.concept) <= lx_k
ORDER BY lx_row.count DESC, lx_row.concept;

-- The k concepts most typical of a tagged corpus or a part: (concept, score, count, reference_count, log_ratio, lemmas).
-- The score is the log-likelihood and the log ratio Hardie's, over running words, as in `keywords`. The reference is by
-- default the rest of the corpus, and never includes the part.
-- On a tagged corpus: `FROM key_concepts('un', within := 'country=IND', by := 'hypernym')`
CREATE MACRO key_concepts(
    corpus := NULL, reference := NULL, by := 'synset', within := NULL, reference_within := NULL, pos := NULL, k := 20,
    min_confidence := 0.5
) AS TABLE
WITH lx_our_part AS MATERIALIZED (FROM lx_documents_within(corpus, within)),
lx_their_part AS MATERIALIZED (
    FROM lx_documents_within(coalesce(reference, corpus), reference_within) EXCEPT FROM lx_our_part
),
lx_rest AS (
    SELECT CASE
        WHEN min(lx_1.lx_lexicon_id) <> min(lx_2.lx_lexicon_id) THEN lx_fail('The two corpora have the senses of different lexicons.')
        WHEN min(lx_sum.words) > 0 THEN min(lx_sum.words)
        ELSE lx_fail('Nothing is left to compare with. Choose a part by `within`, or name another corpus as the reference.')
    END AS lx_their_words
    FROM lx_sensed_corpus(corpus) AS lx_1, lx_sensed_corpus(coalesce(reference, corpus)) AS lx_2, (
        SELECT sum(lx_row.words)::BIGINT AS words
        FROM lx_their_part JOIN lx_documents AS lx_row ON lx_row.corpus_id = lx_corpus_id AND lx_row.document_id = lx_document
    ) AS lx_sum
),
lx_cells AS (
    SELECT
        lx_ours.concept, lx_ours.lemmas, lx_ours.words, lx_their_words, lx_ours.count AS lx_here,
        coalesce(lx_theirs.count, 0) AS lx_there
    FROM lx_concept_counts(corpus, 'lx_our_part', "by", pos, min_confidence) AS lx_ours
    LEFT JOIN lx_concept_counts(coalesce(reference, corpus), 'lx_their_part', "by", pos, min_confidence) AS lx_theirs USING (concept)
    CROSS JOIN lx_rest
),
lx_rated AS (
    SELECT lx_cells.*, association_score(
        'log_likelihood', lx_here, lx_there, lx_cells.words - lx_here, lx_their_words - lx_there
    ) AS lx_score
    FROM lx_cells
    WHERE lx_here / lx_cells.words > lx_there / lx_their_words
)
SELECT
    lx_rated.concept, lx_score AS score, lx_here AS count, lx_there AS reference_count,
    lx_log_ratio(lx_here, lx_rated.words, lx_there, lx_their_words) AS log_ratio, lx_rated.lemmas
FROM (VALUES (lx_at_most('k', k))) AS lx_args (lx_k), lx_rated
QUALIFY row_number() OVER (ORDER BY round(lx_score, 8) DESC, lx_rated.concept) <= lx_k
ORDER BY round(lx_score, 8) DESC, lx_rated.concept;
