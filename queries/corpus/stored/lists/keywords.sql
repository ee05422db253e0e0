-- One side of a comparison, as rows of lx_phrase_counts. Its words are spelt as the relation named by `spelling` says.
CREATE MACRO lx_side_counts(counting, documents, spelling, n, by, pos, stop_words, lexicon) AS TABLE
WITH lx_respelt AS (
    SELECT lx_id, CASE
        WHEN lx_by = 'word' AND NOT lx_own.lemmatize AND lx_lemma IS NOT NULL THEN lx_lemma
        WHEN lx_by = 'word' AND lx_folds AND NOT lx_own.fold_case THEN lx_fold(lx_word, lx_own.language)
        ELSE lx_word
    END AS lx_word
    FROM lx_item_names(counting, "by")
    LEFT JOIN query_table(spelling) ON lx_inflected = lower(lx_word), query_table(counting)
),
lx_side_names AS MATERIALIZED (FROM lx_filtered('lx_respelt', counting, pos, stop_words, lexicon))
FROM lx_phrase_counts(counting, documents, 'lx_side_names', n, "by", pos) WHERE NOT lx_has_mark;

-- One row (lx_is_held): whether the corpus lx_other seems to hold the text of the named documents. It does if it was
-- read from all of their corpus's files, or has each of 100 of their sentences, drawn at random. `suspects` names a row
-- of (lx_corpus_id, lx_other), or none.
CREATE MACRO lx_held_by(suspects, documents) AS TABLE
WITH lx_drawn AS MATERIALIZED (
    SELECT lx_corpus_id, lx_other, sentence_id AS lx_sentence, tokens AS lx_items
    FROM query_table(suspects) JOIN query_table(documents) USING (lx_corpus_id)
    JOIN lx_sentences ON corpus_id = lx_corpus_id AND document_id = lx_document
    QUALIFY row_number() OVER (ORDER BY md5(sentence_id::VARCHAR)) <= 100
),
lx_translated AS (
    SELECT lx_other, lx_sentence, list(lx_theirs.word_id ORDER BY lx_place) AS lx_items
    FROM (
        SELECT * EXCLUDE (lx_items), unnest(lx_items) AS lx_id, generate_subscripts(lx_items, 1) AS lx_place
        FROM lx_drawn
    )
    LEFT JOIN lx_words AS lx_ours ON lx_ours.corpus_id = lx_corpus_id AND lx_ours.word_id = lx_id
    LEFT JOIN lx_words AS lx_theirs ON lx_theirs.corpus_id = lx_other AND lx_theirs.word = lx_ours.word
    GROUP BY ALL
),
lx_evidence AS (
    SELECT bool_and(sentence_id IS NOT NULL) AS lx_is_held
    FROM lx_translated LEFT JOIN lx_sentences ON corpus_id = lx_other AND tokens = lx_items
    UNION ALL
    SELECT bool_and(lx_theirs.checksum IS NOT NULL)
    FROM query_table(suspects)
    JOIN lx_corpus_files AS lx_ours ON lx_ours.corpus_id = lx_corpus_id
    LEFT JOIN lx_corpus_files AS lx_theirs ON lx_theirs.corpus_id = lx_other AND lx_theirs.checksum = lx_ours.checksum
)
SELECT coalesce(bool_or(lx_is_held), false) AS lx_is_held FROM lx_evidence;

-- The `k` words, or runs of n words, most typical of a corpus or a part: word, score, count, reference_count, and
-- log_ratio, which is Hardie's: log2 of the ratio of the two rates, with a count of 0 taken as 1/2. With `negative`,
-- those that it most avoids.
--
-- The table is of running words: this word or another, by the part or the reference. With no reference, that is
-- the rest of the corpus, and any reference that holds the part is taken without it. If only one of two corpora was
-- folded or lemmatised, the other's words are treated likewise before they are compared.
-- Example: FROM keywords('news', within := 'category=coffee')
CREATE MACRO keywords(
    corpus, reference := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3, lexicon := NULL,
    within := NULL, reference_within := NULL, n := 1, negative := false, by := 'word', stop_words := NULL
) AS TABLE
WITH lx_our_row AS MATERIALIZED (FROM lx_counting(corpus, within, "by", pos)),
lx_their_row AS MATERIALIZED (FROM lx_counting(coalesce(reference, corpus), reference_within, "by", pos)),
lx_both AS MATERIALIZED (
    SELECT
        lx_1.lx_corpus_id, lx_2.lx_corpus_id AS lx_other, lx_1.lx_own.fold_case OR lx_2.lx_own.fold_case AS lx_folds,
        lx_1.lx_corpus_id = lx_2.lx_corpus_id AS lx_is_same, lx_2.lx_is_part
    FROM lx_our_row AS lx_1, lx_their_row AS lx_2
    WHERE lx_association_measure(measure) IS NOT NULL
),
lx_lemmas AS MATERIALIZED (
    SELECT form AS lx_inflected, min(lemma) AS lx_lemma
    FROM (SELECT unnest([lx_corpus_id, lx_other]) AS corpus_id FROM lx_both WHERE NOT lx_is_same)
    JOIN lx_corpus_lemmas USING (corpus_id)
    GROUP BY form
),
lx_ours AS MATERIALIZED (FROM lx_our_row, (SELECT lx_folds FROM lx_both)),
lx_theirs AS MATERIALIZED (FROM lx_their_row, (SELECT lx_folds FROM lx_both)),
lx_our_part AS MATERIALIZED (FROM lx_documents_within(corpus, within)),
-- Of one corpus, the reference is counted together with the part, so that taking the part away leaves no overlap.
lx_their_part AS (
    FROM lx_documents_within(coalesce(reference, corpus), reference_within)
    UNION
    SELECT lx_our_part.* FROM lx_our_part, lx_both WHERE lx_is_same
),
lx_counts AS MATERIALIZED (
    SELECT
        lx_phrase, lx_is_listed, coalesce(sum(lx_count) FILTER (lx_is_ours), 0)::BIGINT AS lx_here,
        coalesce(sum(lx_count) FILTER (NOT lx_is_ours), 0)::BIGINT AS lx_there
    FROM (
        SELECT *, true AS lx_is_ours
        FROM lx_side_counts('lx_ours', 'lx_our_part', 'lx_lemmas', n, "by", pos, stop_words, lexicon)
        UNION ALL
        SELECT *, false
        FROM lx_side_counts('lx_theirs', 'lx_their_part', 'lx_lemmas', n, "by", pos, stop_words, lexicon)
    )
    GROUP BY ALL
),
lx_sums AS MATERIALIZED (
    SELECT
        sum(lx_here)::BIGINT AS lx_size, sum(lx_there)::BIGINT AS lx_their_size,
        bool_and(lx_there >= lx_here) AS lx_may_hold
    FROM lx_counts
),
lx_suspects AS MATERIALIZED (SELECT lx_corpus_id, lx_other FROM lx_both, lx_sums WHERE lx_may_hold AND NOT lx_is_same),
lx_sizes AS (
    SELECT lx_size, lx_overlap, CASE
        WHEN lx_size IS NULL OR lx_size = 0 THEN lx_fail('The part has no words, so it has no keywords.')
        WHEN lx_their_size > lx_overlap * lx_size THEN lx_their_size - lx_overlap * lx_size
        ELSE lx_fail('Nothing is left to compare with. Choose a part by `within`, or name another corpus.')
    END AS lx_rest
    FROM (
        SELECT lx_sums.*, (lx_is_same OR lx_is_held)::INTEGER AS lx_overlap
        FROM lx_sums, lx_both, lx_held_by('lx_suspects', 'lx_our_part')
    )
),
lx_compared AS (
    SELECT
        lx_phrase, lx_here, lx_there - lx_overlap * lx_here AS lx_elsewhere, lx_size, lx_rest,
        negative::BOOLEAN AS lx_is_negative
    FROM (FROM lx_counts, lx_sizes WHERE lx_is_listed)
),
-- Negative keywords are those of the reference, so its counts go first in the table.
lx_tables AS (
    FROM (
        SELECT
            *, lx_phrase AS lx_tie, NULL::BIGINT AS lx_frequencies,
            CASE WHEN lx_is_negative THEN lx_elsewhere ELSE lx_here END AS lx_o11,
            lx_here + lx_elsewhere - lx_o11 AS lx_o12,
            CASE WHEN lx_is_negative THEN lx_rest ELSE lx_size END - lx_o11 AS lx_o21,
            lx_size + lx_rest - lx_here - lx_elsewhere - lx_o21 AS lx_o22
        FROM lx_compared
    )
    WHERE lx_o11 >= greatest(min_count, 1) AND lx_excess(lx_o11, lx_o12, lx_o21, lx_o22) > 0
),
lx_best AS (FROM lx_most_associated('lx_tables', measure, k))
SELECT
    lx_phrase AS word, lx_score AS score, lx_here AS count, lx_elsewhere AS reference_count,
    lx_log_ratio(lx_here, lx_size, lx_elsewhere, lx_rest) AS log_ratio
FROM lx_best
ORDER BY lx_rank;
