-- What it means for two words to be together.
--
-- `sentence` and `document` count the units that hold a word, once each. The others count pairs of places
-- within a sentence, and take their margins from those pairs: `adjacent` (the second word directly after
-- the first), `distance2` (one word between) and `window` (at most `width` places apart, either way round).
-- Each macro here is a union of one branch a context, and the planner keeps only the branch asked for.

-- Whether the order of the two words matters in a context.
CREATE MACRO lx_is_ordered(context) AS context IN ('adjacent', 'distance2');

-- The row of lx_corpora for a corpus, once it is sure that it can answer for this context.
CREATE MACRO lx_corpus_for(corpus, context, width) AS TABLE
SELECT lx_own.*
FROM lx_corpora AS lx_own
WHERE CASE
    WHEN lx_own.corpus_id <> lx_corpus_id(corpus) THEN false
    WHEN lx_is_ordered(lx_choice('context', context, ['sentence', 'document', 'window', 'adjacent', 'distance2']))
        THEN true
    WHEN lx_own.sentences IS NULL THEN lx_needs_sentences(lx_own.name)
    WHEN width BETWEEN 1 AND 100 THEN true
    ELSE error('The width of a window must be between 1 and 100.')
END;

-- Rows of (word1_id, word2_id, count) that sum to each pair's count, apart from what lx_memberships adds.
-- Where order does not matter, the lower id is first.
CREATE MACRO lx_counted_pairs(lx_id, context, width) AS TABLE
SELECT lx_word_pairs.word1_id, lx_word_pairs.word2_id, lx_word_pairs.count
FROM lx_word_pairs
WHERE context = 'sentence' AND lx_word_pairs.corpus_id = lx_id
UNION ALL
FROM lx_ordered_pairs(lx_id, context)
UNION ALL
SELECT
    least(lx_near.earlier, lx_near.later),
    greatest(lx_near.earlier, lx_near.later),
    1 + (lx_near.earlier = lx_near.later)::INTEGER
FROM (
    SELECT
        unnest(lx_sentences.tokens[:-lx_gaps.gap - 1]) AS earlier,
        unnest(lx_sentences.tokens[lx_gaps.gap + 1:]) AS later
    FROM lx_sentences, range(1, least(width, 100) + 1) AS lx_gaps (gap)
    WHERE context = 'window' AND lx_sentences.corpus_id = lx_id AND len(lx_sentences.tokens) > lx_gaps.gap
) AS lx_near;

-- Rows of (word1_id, last_id, count) for the ordered contexts, without <s> and </s>.
CREATE MACRO lx_ordered_pairs(lx_id, context) AS TABLE
SELECT
    lx_ngrams.word1_id,
    CASE context WHEN 'adjacent' THEN lx_ngrams.word2_id ELSE lx_ngrams.word3_id END AS last_id,
    lx_ngrams.count
FROM lx_ngrams
WHERE lx_is_ordered(context) AND lx_ngrams.n = CASE context WHEN 'adjacent' THEN 2 ELSE 3 END
    AND lx_ngrams.corpus_id = lx_id AND lx_ngrams.word1_id > 1 AND last_id > 1;

-- One row per word of each unit whose pairs are too many to store: documents, and very long sentences.
CREATE MACRO lx_memberships(lx_id, context) AS TABLE
SELECT lx_long_sentences.sentence_id AS unit, lx_long_sentences.word_id
FROM lx_long_sentences
WHERE context = 'sentence' AND lx_long_sentences.corpus_id = lx_id
UNION ALL
SELECT DISTINCT lx_sentences.document_id, unnest(lx_sentences.tokens)
FROM lx_sentences
WHERE context = 'document' AND lx_sentences.corpus_id = lx_id;

-- One row per word: its margins as the first and as the second word of a table, and the table's total.
CREATE MACRO lx_margins(lx_id, context, width) AS TABLE
SELECT
    lx_words.word_id,
    lx_words.word,
    CASE context WHEN 'sentence' THEN lx_words.sentences ELSE lx_words.documents END AS as_first,
    as_first AS as_second,
    CASE context WHEN 'sentence' THEN lx_corpora.sentences ELSE lx_corpora.documents END AS total
FROM lx_words
JOIN lx_corpora ON lx_corpora.corpus_id = lx_words.corpus_id
WHERE context IN ('sentence', 'document') AND lx_words.corpus_id = lx_id AND lx_words.word_id > 1
UNION ALL
SELECT
    lx_words.word_id,
    lx_words.word,
    coalesce(sum(lx_ends.as_first), 0)::BIGINT,
    coalesce(sum(lx_ends.as_second), 0)::BIGINT,
    (sum(sum(lx_ends.as_first)) OVER ())::BIGINT
FROM lx_words
LEFT JOIN (
    SELECT
        unnest([lx_ordered.word1_id, lx_ordered.last_id]) AS word_id,
        unnest([lx_ordered.count, 0]) AS as_first,
        unnest([0, lx_ordered.count]) AS as_second
    FROM lx_ordered_pairs(lx_id, context) AS lx_ordered
    UNION ALL
    SELECT lx_places.word_id, least(lx_places.before, width) + least(lx_places.after, width) AS near, near
    FROM (
        SELECT
            unnest(lx_sentences.tokens) AS word_id,
            unnest(range(len(lx_sentences.tokens))) AS before,
            unnest(range(len(lx_sentences.tokens) - 1, -1, -1)) AS after
        FROM lx_sentences
        WHERE context = 'window' AND lx_sentences.corpus_id = lx_id
    ) AS lx_places
) AS lx_ends ON lx_ends.word_id = lx_words.word_id
WHERE context NOT IN ('sentence', 'document') AND lx_words.corpus_id = lx_id AND lx_words.word_id > 1
GROUP BY lx_words.word_id, lx_words.word;
