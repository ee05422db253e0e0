-- The words of a text as a corpus would have them, in one list, with </s> at each sentence end.
CREATE MACRO lx_word_stream(text, corpus) AS (
    WITH lx_plain AS (
        SELECT
            lx_own.corpus_id, lx_own.fold_case, lx_own.lemmatize, lx_own.punctuation, lx_own.language,
            lx_own.lemmatize OR lx_own.phrases AS rewritten,
            -- Lemmas depend on letter case, and no phrase runs over punctuation, so for them both are kept at first.
            flatten(list_transform(
                lx_chunks(lx_typed_text.lx_text, lx_own.tokenized, lx_own.language),
                lambda lx_chunk: lx_chunk_words(
                    lx_chunk, lx_own.tokenized, lx_own.fold_case AND NOT (lx_own.lemmatize OR lx_own.phrases),
                    lx_own.punctuation OR lx_own.phrases AND lx_own.language IS NOT NULL, lx_own.language
                )
            )) AS words
        FROM (VALUES (text::VARCHAR, lx_corpus_id(corpus))) AS lx_typed_text (lx_text, lx_within)
        LEFT JOIN lx_corpora AS lx_own ON lx_own.corpus_id = lx_typed_text.lx_within
    ),
    lx_plain_stream AS (
        SELECT
            lx_plain.corpus_id, generate_subscripts(lx_plain.words, 1) AS position,
            unnest(lx_plain.words) AS word, unnest(lx_plain.words[2:]) AS following
        FROM lx_plain
        WHERE lx_plain.rewritten
    ),
    -- Only the phrases that open with two words of the text, so that no caller's row has a copy of them all.
    lx_likely_phrases AS (
        SELECT lx_listed.phrase
        FROM lx_plain_stream
        JOIN lx_corpus_phrases AS lx_listed
            ON lx_listed.corpus_id = lx_plain_stream.corpus_id
            AND regexp_extract(lx_listed.phrase, '^[^_]*_[^_]*')
                = lower(lx_plain_stream.word || '_' || lx_plain_stream.following)
    )
    SELECT lx_plain.words FROM lx_plain WHERE NOT lx_plain.rewritten
    UNION ALL
    SELECT list(coalesce(lx_exact.lemma, lx_lemma.lemma, lx_spelt.spelling) ORDER BY lx_spelt.position)
    FROM (
        SELECT
            lx_joined.*, lx_plain.corpus_id,
            lx_counted_spelling(lx_joined.word, lx_plain.fold_case, lx_plain.lemmatize, lx_plain.language) AS spelling
        FROM lx_join_phrases('lx_plain_stream', 'lx_likely_phrases') AS lx_joined CROSS JOIN lx_plain
        WHERE lx_is_counted(lx_joined.word, lx_plain.punctuation)
    ) AS lx_spelt
    LEFT JOIN lx_corpus_lemmas AS lx_exact ON lx_exact.corpus_id = lx_spelt.corpus_id AND lx_exact.form = lx_spelt.word
    LEFT JOIN lx_corpus_lemmas AS lx_lemma
        ON lx_lemma.corpus_id = lx_spelt.corpus_id AND lx_lemma.form = lower(lx_spelt.spelling)
    HAVING count(*) > 0
);

-- The sentences of a text, each a list of words, split and spelt as they would be in a corpus.
CREATE MACRO corpus_tokens(text, corpus := NULL) AS list_transform(
    list_filter(
        string_split(' ' || list_aggregate(lx_word_stream(text, corpus), 'string_agg', '  ') || ' ', ' </s> '),
        lambda lx_sentence: lx_sentence <> ''
    ),
    lambda lx_sentence: string_split(lx_sentence[2:-2], '  ')
);
