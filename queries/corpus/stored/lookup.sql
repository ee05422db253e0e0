-- From the names and words that users type to ids.
--
-- Arguments are first read in a VALUES row, where no column of ours can be taken for the caller's.

-- The id of a corpus. NULL gives the first that was loaded.
CREATE MACRO lx_corpus_id(corpus) AS (
    SELECT coalesce(
        min(lx_corpora.corpus_id) FILTER (lx_named.lx_name IS NULL OR lx_corpora.name = lx_named.lx_name),
        lx_unknown(
            'corpus', min(lx_named.lx_name), list_sort(list(lx_corpora.name) FILTER (lx_corpora.name IS NOT NULL))
        )
    )
    FROM (VALUES (corpus::VARCHAR)) AS lx_named (lx_name) LEFT JOIN lx_corpora ON true
);

-- Whether the corpus that has this row of lx_corpora is without its running text: it was loaded as
-- counts, or the text was taken out so that the file could be shared.
CREATE MACRO lx_lacks_text(settings) AS settings.sentences IS NULL OR json_exists(settings.settings, 'text_removed');

-- Whether the corpus that has this row of lx_corpora lost its rare trigrams so that the file could be shared.
CREATE MACRO lx_lacks_trigrams(settings) AS json_exists(settings.settings, 'rare_phrases_removed');

-- Raises the error for asking counts what only sentences can tell.
CREATE MACRO lx_needs_sentences(corpus) AS lx_fail(
    'The corpus ''' || corpus || ''' holds only counts, and this needs its sentences. '
    || 'Load the text with `lexdb load corpus`.'
);

-- The id of a corpus that has its sentences.
CREATE MACRO lx_text_corpus_id(corpus) AS (
    SELECT CASE WHEN lx_lacks_text(lx_found) THEN lx_needs_sentences(lx_found.name) ELSE lx_chosen_corpus.lx_id END
    FROM (VALUES (lx_corpus_id(corpus))) AS lx_chosen_corpus (lx_id)
    LEFT JOIN lx_corpora AS lx_found ON lx_found.corpus_id = lx_chosen_corpus.lx_id
);

-- A word as it would be spelt, before lemmatising, in the corpus that has this row of lx_corpora.
CREATE MACRO lx_spelling(word, settings) AS list_transform(
    [replace(trim(CASE
        WHEN settings.tokenized OR strlen(word) = length(word) THEN word ELSE lx_plain_spelling(word)
    END), ' ', '_')],
    lambda lx_spelt: lx_counted_spelling(lx_spelt, settings.fold_case, settings.lemmatize, settings.language)
)[1];

-- The id of a word in the corpus with this id, once it is spelt as there; NULL if it does not occur.
CREATE MACRO lx_word_id(typed, lx_id) AS (
    SELECT lx_words.word_id
    FROM (
        SELECT lx_own.corpus_id, lx_typed_word.lx_text, lx_spelling(lx_typed_word.lx_text, lx_own) AS spelling
        FROM (VALUES (typed::VARCHAR, lx_id)) AS lx_typed_word (lx_text, lx_within)
        JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_typed_word.lx_within
    ) AS lx_typed
    LEFT JOIN lx_corpus_lemmas AS lx_exact ON lx_exact.corpus_id = lx_typed.corpus_id AND lx_exact.form = lx_typed.lx_text
    LEFT JOIN lx_corpus_lemmas AS lx_lemma
        ON lx_lemma.corpus_id = lx_typed.corpus_id AND lx_lemma.form = lower(lx_typed.spelling)
    JOIN lx_words
        ON lx_words.corpus_id = lx_typed.corpus_id
        AND lx_words.word = coalesce(lx_exact.lemma, lx_lemma.lemma, lx_typed.spelling)
);

-- Raises the error for asking a corpus for a layer that it never stored.
CREATE MACRO lx_lacks_layer(lx_corpus, lx_layer) AS lx_fail(format('The corpus ''{}'' has no {}.', lx_corpus, CASE lx_layer
    WHEN 'written' THEN 'capitals or punctuation, since only its words were stored. Load it again'
    WHEN 'tag' THEN 'tags of its source. Load tagged text, or use pos'
    ELSE lx_layer || ' layer. Load tagged text, or run `lexdb tag --corpus`'
END));
