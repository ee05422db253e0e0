-- Lists of the most associated words and pairs.

-- The rows of the relation named by `words` whose `word` has a part of speech; all of them if `pos` is NULL.
-- With no tagger at hand, a word has the part of speech that the lexicon tags it with most often.
CREATE MACRO lx_of_pos(words, pos, lexicon) AS TABLE
WITH lx_any AS (FROM query_table(words)),
lx_forms_of_pos AS (
    SELECT lx_nouns.form FROM lx_nouns WHERE pos = 'n' AND lx_nouns.lexicon_id = lx_lexicon_id(lexicon)
    UNION ALL
    SELECT lx_forms.form
    FROM lx_forms
    ANTI JOIN lx_function_words ON lx_function_words.word = lx_forms.form
    WHERE pos <> 'n' AND lx_forms.lexicon_id = lx_lexicon_id(lexicon) AND lx_forms.pos = pos AND lx_forms.rank = 1
),
lx_some AS (SELECT lx_any.* FROM lx_any JOIN lx_forms_of_pos ON lx_forms_of_pos.form = lx_word_key(lx_any.word))
FROM query_table(CASE
    WHEN pos IS NULL THEN 'lx_any'
    WHEN lx_choice('part of speech', pos, ['n', 'v', 'a', 'r']) = pos THEN 'lx_some'
END);

-- The least expected count that a list takes. By default it is 1 for the measures of effect size, which
-- give their best score to any rare word that is only ever seen with another, and 0 for the rest.
CREATE MACRO lx_least_expected(min_expected, measure) AS coalesce(
    min_expected, (measure IN ('yule_q', 'yule_y', 'odds_ratio', 'pmi', 'npmi', 'ppmi'))::INTEGER
);

-- The relation named by `tables`, which has cells o11 to o22, with `expected`, `score` and `strength`.
-- Strength is what to sort by: the score, made negative where an unsigned measure shows repulsion.
-- The measure's macro is called by name, because planning all fifteen takes longer than most answers.
CREATE MACRO lx_scored(tables, measure) AS TABLE
FROM query(format(
    'SELECT *, lx_expected(o11, o12, o21, o22) AS expected, lx_{}(o11, o12, o21, o22) AS score, {} AS strength FROM {}',
    lx_association_measure(measure),
    CASE
        WHEN measure = 'fisher' THEN 'sign(expected - o11) * lx_fisher_log_p(o11, o12, o21, o22)'
        WHEN measure IN ('log_likelihood', 'chi_squared') THEN 'sign(o11 - expected) * score'
        ELSE 'score'
    END,
    tables
));

-- The `k` words most associated with a word: collocate, score, count (together) and expected (by chance).
-- In the contexts adjacent and distance2, `side` says whether the collocate comes before or after.
-- `pos` (n, v, a or r) restricts the collocates. `min_expected` defaults to 1 for Yule's Q and Y, the
-- odds ratio and the PMI family, and otherwise to 0.
CREATE MACRO collocates(
    word, corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3,
    min_expected := NULL, context := 'sentence', width := 5, lexicon := NULL
) AS TABLE
WITH lx_corpus AS MATERIALIZED (FROM lx_corpus_for(corpus, context, width)),
lx_margin AS NOT MATERIALIZED (FROM lx_margins('lx_corpus', context, width)),
lx_member AS NOT MATERIALIZED (FROM lx_memberships('lx_corpus', context)),
-- With no FROM, so that no column here can be taken for the caller's.
lx_asked AS (SELECT lx_word_in(word, 'lx_corpus') AS lx_spelt),
lx_node AS MATERIALIZED (SELECT lx_margin.* FROM lx_margin JOIN lx_asked ON lx_asked.lx_spelt = lx_margin.word LIMIT 1),
lx_counted AS NOT MATERIALIZED (
    FROM lx_counted_pairs('lx_corpus', context, width, holding := (SELECT lx_node.word_id FROM lx_node))
),
lx_meetings AS (
    SELECT lx_counted.word2_id AS word_id, false AS is_before, lx_counted.count
    FROM lx_counted JOIN lx_node ON lx_node.word_id = lx_counted.word1_id
    UNION ALL
    SELECT lx_counted.word1_id, lx_is_ordered(context), lx_counted.count
    FROM lx_counted JOIN lx_node ON lx_node.word_id = lx_counted.word2_id
    UNION ALL
    SELECT lx_member.word_id, false, 1
    FROM lx_member
    JOIN (SELECT lx_own.unit FROM lx_member AS lx_own JOIN lx_node USING (word_id)) AS lx_units USING (unit)
),
lx_partners AS (
    SELECT lx_meetings.word_id, lx_meetings.is_before, sum(lx_meetings.count)::BIGINT AS o11
    FROM lx_meetings
    GROUP BY lx_meetings.word_id, lx_meetings.is_before
    HAVING o11 >= min_count
),
lx_tables AS (
    SELECT
        lx_margin.word_id, lx_margin.word, lx_partners.is_before, lx_partners.o11,
        CASE WHEN lx_partners.is_before THEN lx_margin.as_first ELSE lx_node.as_first END - o11 AS o12,
        CASE WHEN lx_partners.is_before THEN lx_node.as_second ELSE lx_margin.as_second END - o11 AS o21,
        lx_node.total - o11 - o12 - o21 AS o22
    FROM lx_partners
    JOIN lx_margin ON lx_margin.word_id = lx_partners.word_id
    JOIN lx_node ON lx_node.word_id <> lx_partners.word_id
),
lx_wanted AS (FROM lx_of_pos('lx_tables', pos, lexicon)),
lx_best AS (
    SELECT lx_ranked.* EXCLUDE (word)
    FROM lx_scored('lx_wanted', measure) AS lx_ranked
    WHERE lx_least_expected(min_expected, measure) = 0 OR lx_ranked.expected >= lx_least_expected(min_expected, measure)
    ORDER BY lx_ranked.strength DESC NULLS LAST, lx_ranked.o11 DESC, lx_ranked.word_id, lx_ranked.is_before
    LIMIT k
)
-- Only now are the words spelt out, which saves reading the whole vocabulary.
SELECT
    lx_words.word AS collocate, lx_best.score, lx_best.o11 AS count, lx_best.expected,
    CASE WHEN lx_best.is_before THEN 'before' WHEN lx_is_ordered(context) THEN 'after' END AS side
FROM lx_best, lx_corpus, lx_words
WHERE lx_words.corpus_id = lx_corpus.corpus_id AND lx_words.word_id = lx_best.word_id
ORDER BY lx_best.strength DESC NULLS LAST, lx_best.o11 DESC, lx_best.word_id, lx_best.is_before;

-- One row per pair of different words from the relation named by `words` (rows of lx_margins), with the
-- cells of its table. Pairs that never meet are included only if `min_count` is 0.
CREATE MACRO lx_pair_tables(words, settings, min_count, min_expected, context, width) AS TABLE
WITH lx_eligible AS MATERIALIZED (
    FROM query_table(words) AS lx_word WHERE greatest(lx_word.as_first, lx_word.as_second) >= min_count
),
lx_member AS (SELECT lx_held.* FROM lx_memberships(settings, context) AS lx_held JOIN lx_eligible USING (word_id)),
lx_unit_sizes AS (SELECT count(*) AS size FROM lx_member GROUP BY lx_member.unit),
lx_affordable AS (
    FROM lx_member
    WHERE (
        SELECT CASE WHEN sum(lx_unit_sizes.size * lx_unit_sizes.size / 2) > 5e8 THEN error(
            'The documents or sentences are too long to pair so many words: over 500 million meetings. '
            || 'Raise min_count, name a part of speech, or use the context window.'
        ) ELSE true END
        FROM lx_unit_sizes
    )
),
lx_meetings AS (
    SELECT lx_counted.word1_id, lx_counted.word2_id, lx_counted.count
    FROM lx_counted_pairs(settings, context, width) AS lx_counted
    JOIN lx_eligible AS lx_1 ON lx_1.word_id = lx_counted.word1_id
    JOIN lx_eligible AS lx_2 ON lx_2.word_id = lx_counted.word2_id
    UNION ALL
    SELECT lx_1.word_id, lx_2.word_id, 1
    FROM lx_affordable AS lx_1
    JOIN lx_affordable AS lx_2 ON lx_2.unit = lx_1.unit AND lx_1.word_id < lx_2.word_id
    UNION ALL
    SELECT lx_1.word_id, lx_2.word_id, 0
    FROM lx_eligible AS lx_1
    -- A bound on one side of the join saves trying every pair. The exact test comes last.
    JOIN lx_eligible AS lx_2 ON lx_2.as_second + 1 >= min_expected * lx_1.total / greatest(lx_1.as_first, 1)
    WHERE min_count = 0 AND CASE WHEN lx_is_ordered(context) THEN true ELSE lx_1.word_id - lx_2.word_id < 0 END
),
lx_together AS (
    SELECT lx_meetings.word1_id, lx_meetings.word2_id, sum(lx_meetings.count)::BIGINT AS o11
    FROM lx_meetings
    WHERE lx_meetings.word1_id <> lx_meetings.word2_id
    GROUP BY lx_meetings.word1_id, lx_meetings.word2_id
    HAVING o11 >= min_count
)
SELECT
    lx_together.*, lx_1.word AS word1, lx_2.word AS word2,
    lx_1.as_first - o11 AS o12, lx_2.as_second - o11 AS o21, lx_1.total - o11 - o12 - o21 AS o22
FROM lx_together
JOIN lx_eligible AS lx_1 ON lx_1.word_id = lx_together.word1_id
JOIN lx_eligible AS lx_2 ON lx_2.word_id = lx_together.word2_id
WHERE lx_1.as_first::DOUBLE * lx_2.as_second >= min_expected * lx_1.total;

-- The `k` most associated pairs of a corpus: word1, word2, score, count (together) and expected (by
-- chance). The options are those of `collocates`, and `pos` restricts both words. k := NULL gives every
-- pair, and min_count := 0 includes those that never meet.
CREATE MACRO top_pairs(
    corpus := NULL, k := 20, measure := 'log_likelihood', pos := NULL, min_count := 3,
    min_expected := NULL, context := 'sentence', width := 5, lexicon := NULL
) AS TABLE
WITH lx_corpus AS MATERIALIZED (FROM lx_corpus_for(corpus, context, width)),
lx_margin AS (FROM lx_margins('lx_corpus', context, width)),
lx_wanted AS (FROM lx_of_pos('lx_margin', pos, lexicon)),
lx_tables AS (
    FROM lx_pair_tables(
        'lx_wanted', 'lx_corpus', min_count, lx_least_expected(min_expected, measure), context, width
    )
)
SELECT lx_ranked.word1, lx_ranked.word2, lx_ranked.score, lx_ranked.o11 AS count, lx_ranked.expected
FROM lx_scored('lx_tables', measure) AS lx_ranked
ORDER BY lx_ranked.strength DESC NULLS LAST, lx_ranked.o11 DESC, lx_ranked.word1_id, lx_ranked.word2_id
LIMIT k;
