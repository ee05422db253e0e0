-- What the lists count. An item is a word, or with `by` a lemma or a tag, and has an id above 1. A whole corpus's words
-- are counted already; anything else takes a pass over the text.

-- The settings of a list, as one row:
--   lx_corpus_id, lx_own (its row of lx_corpora), lx_by, and lx_letter (the part of speech, if any);
--   lx_is_tagged: whether each token's own tag decides its part of speech;
--   lx_by_token: whether the words of lx_sentences are not enough;
--   lx_from_text: whether the stored counts are not enough.
CREATE MACRO lx_counting(corpus, within, by, pos) AS TABLE
SELECT *, CASE
    WHEN lx_by <> 'word' AND lx_by NOT IN lx_own.layers THEN lx_lacks_layer(lx_own.name, lx_by) = 0
    WHEN lx_by = 'tag' AND lx_letter IS NOT NULL AND NOT lx_is_tagged THEN lx_lacks_layer(lx_own.name, 'pos') = 0
    WHEN NOT (lx_is_part OR lx_by_token) THEN false
    WHEN lx_lacks_text(lx_own) THEN lx_needs_sentences(lx_own.name) = 0
    ELSE true
END AS lx_from_text
FROM (
    SELECT
        *, lx_letter IS NOT NULL AND 'pos' IN lx_own.layers AS lx_is_tagged,
        lx_is_tagged OR lx_by <> 'word' AS lx_by_token
    FROM (
        SELECT lx_args.*, lx_own
        FROM (VALUES (
            lx_corpus_id(corpus), within IS NOT NULL,
            lx_choice('thing to count', "by"::VARCHAR, ['word', 'lemma', 'pos', 'tag']),
            lx_wanted_pos(pos)
        )) AS lx_args (lx_corpus_id, lx_is_part, lx_by, lx_letter)
        LEFT JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_corpus_id
    )
);

-- One row (lx_corpus_id, lx_form, lx_id) per form that is counted, under the settings named by `counting`. The id is
-- negative if the form is of another part of speech, or lacks the layer: it fills a place, but is never listed.
CREATE MACRO lx_form_items(counting) AS TABLE
SELECT
    lx_corpus_id, form_id AS lx_form,
    CASE WHEN lx_by = 'word' THEN word_id ELSE min(form_id) OVER (PARTITION BY lx_item) + 2 END * CASE
        WHEN lx_is_tagged AND lx_pos_letter(pos) IS DISTINCT FROM lx_letter OR lx_by <> 'word' AND lx_item IS NULL
            THEN -1 ELSE 1
    END AS lx_id
FROM (
    SELECT *, CASE lx_by WHEN 'lemma' THEN lemma WHEN 'pos' THEN pos WHEN 'tag' THEN tag END AS lx_item
    FROM query_table(counting) JOIN lx_corpus_forms ON corpus_id = lx_corpus_id
    WHERE word_id IS NOT NULL AND (span > 0 OR lx_by <> 'lemma')
);

-- Rows of (lx_id, lx_word, lx_rank) that spell the items, and <s> and </s>. lx_rank orders words from the commonest.
CREATE MACRO lx_item_names(counting, by) AS TABLE
SELECT word_id AS lx_id, word AS lx_word, rank AS lx_rank
FROM (FROM query_table(counting) WHERE "by" = 'word') JOIN lx_words ON corpus_id = lx_corpus_id
UNION ALL
SELECT form_id + 2, CASE lx_by WHEN 'lemma' THEN lemma WHEN 'pos' THEN pos ELSE tag END, 0
FROM (FROM query_table(counting) WHERE "by" <> 'word') JOIN lx_corpus_forms ON corpus_id = lx_corpus_id
UNION ALL
SELECT unnest([0, 1]), unnest(['<s>', '</s>']), 0 WHERE "by" <> 'word';

-- One row (lx_corpus_id, lx_document, lx_sentence, lx_items) per sentence of the named documents, with the ids that the
-- relation named by `forms` gives its tokens.
CREATE MACRO lx_token_lists(documents, forms) AS TABLE
SELECT corpus_id AS lx_corpus_id, lx_document, sentence_id AS lx_sentence, list(lx_id ORDER BY position) AS lx_items
FROM lx_tokens
JOIN query_table(documents) AS lx_chosen ON corpus_id = lx_chosen.lx_corpus_id AND document_id = lx_document
JOIN query_table(forms) AS lx_counted ON lx_counted.lx_corpus_id = corpus_id AND lx_form = form_id
GROUP BY ALL;

-- One row (lx_corpus_id, lx_document, lx_sentence, lx_items) per sentence of the named documents, with the ids of its
-- items.
CREATE MACRO lx_item_lists(counting, documents, by, pos) AS TABLE
WITH lx_by_tokens AS (FROM query_table(counting) WHERE lx_by_token),
lx_counted_forms AS (FROM lx_form_items('lx_by_tokens'))
SELECT corpus_id AS lx_corpus_id, lx_document, sentence_id AS lx_sentence, tokens AS lx_items
FROM lx_sentences
JOIN (FROM query_table(documents) JOIN query_table(counting) USING (lx_corpus_id) WHERE NOT lx_by_token)
    ON corpus_id = lx_corpus_id AND document_id = lx_document
UNION ALL
FROM lx_token_lists(documents, 'lx_counted_forms') WHERE "by" <> 'word' OR pos IS NOT NULL;

-- The rows of the relation named by `words`, with whether their lx_word is a stop word (lx_is_stop) and whether it can
-- be of the part of speech (lx_fits). Where tokens have tags, those have decided already.
--
-- Otherwise a word fits every class that it often has: one with a tenth of the tag count of its likeliest. An
-- inflection shares its lemma's count, so it is given a twentieth of that. It always fits its likeliest class,
-- and a function word fits none.
CREATE MACRO lx_filtered(words, counting, pos, stop_words, lexicon) AS TABLE
WITH lx_stops AS (
    SELECT DISTINCT lx_word_key(lx_plain_spelling(lx_stop)) AS lx_stop
    FROM (
        SELECT lx_stop FROM lx_function_words AS lx_english (lx_stop) WHERE stop_words::VARCHAR = 'english'
        UNION ALL
        SELECT unnest(CASE WHEN lx_list[1] = '[' THEN lx_list::VARCHAR[] ELSE [lx_fail(
            'stop_words must be ''english'' or a list of words, not ''' || lx_list || '''.'
        )::VARCHAR] END)
        FROM (VALUES (stop_words::VARCHAR)) AS lx_args (lx_list)
        WHERE lx_list <> 'english'
    )
    WHERE stop_words IS NOT NULL
),
lx_readings AS (
    SELECT
        lx_word, lx_letter, lx_forms.pos AS lx_class, tag_count AS lx_tags,
        tag_count / CASE WHEN base = form THEN 1 ELSE 20 END AS lx_weight
    FROM (
        SELECT lx_word, lx_letter, lx_lexicon, lx_word_key(lx_word) AS lx_key
        FROM query_table(words), (
            -- The lexicon is looked up only where it is needed, since a corpus needs none.
            SELECT lx_letter, lx_lexicon_id(lx_named) AS lx_lexicon
            FROM (
                SELECT lx_letter, lexicon::VARCHAR AS lx_named FROM query_table(counting)
                WHERE lx_letter IS NOT NULL AND NOT lx_is_tagged
            )
        )
        WHERE pos IS NOT NULL
    )
    JOIN (FROM lx_forms ANTI JOIN lx_function_words ON lx_function_words.word = lx_forms.form) AS lx_forms
        ON lexicon_id = lx_lexicon AND form = lx_key
),
lx_fitting AS (
    SELECT lx_word AS lx_fit FROM lx_readings GROUP BY lx_word
    HAVING max(lx_weight) FILTER (lx_class = lx_letter) * 10 >= max(lx_weight)
        OR sum(lx_tags) FILTER (lx_class = lx_letter) >= max(lx_tags)
)
SELECT lx_row.*, lx_stop IS NOT NULL AS lx_is_stop, lx_fit IS NOT NULL OR lx_any_fits AS lx_fits
FROM query_table(words) AS lx_row
LEFT JOIN lx_stops ON lx_stop = lower(lx_word)
LEFT JOIN lx_fitting ON lx_fit = lx_word,
    (SELECT lx_letter IS NULL OR lx_is_tagged AS lx_any_fits FROM query_table(counting));
