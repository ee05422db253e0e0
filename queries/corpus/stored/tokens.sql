-- The words of a text as a corpus would have them, in one list, with </s> at each sentence end.
CREATE MACRO lx_word_stream(text, corpus) AS (
    WITH lx_corpus AS (
        SELECT lx_corpora.*
        FROM (SELECT lx_corpus_id(corpus) AS lx_id) AS lx_chosen
        JOIN lx_corpora ON lx_corpora.corpus_id = lx_chosen.lx_id
    ),
    lx_plain AS (
        SELECT lx_corpus.lemmatize OR lx_corpus.phrases AS rewritten, flatten(list_transform(
            lx_chunks(lx_asked.lx_text, lx_corpus.tokenized),
            lambda lx_chunk:
                lx_chunk_words(lx_chunk, lx_corpus.tokenized, lx_corpus.fold_case, lx_corpus.punctuation)
        )) AS words
        FROM (SELECT text::VARCHAR AS lx_text) AS lx_asked, lx_corpus
    ),
    lx_plain_stream AS (
        SELECT generate_subscripts(lx_plain.words, 1) AS position, unnest(lx_plain.words) AS word
        FROM lx_plain
        WHERE lx_plain.rewritten
    ),
    lx_own_phrases AS (SELECT lx_corpus_phrases.* FROM lx_corpus_phrases JOIN lx_corpus USING (corpus_id)),
    lx_own_lemmas AS (SELECT lx_corpus_lemmas.* FROM lx_corpus_lemmas JOIN lx_corpus USING (corpus_id))
    SELECT lx_plain.words FROM lx_plain WHERE NOT lx_plain.rewritten
    UNION ALL
    SELECT list(coalesce(lx_own_lemmas.lemma, lx_joined.word) ORDER BY lx_joined.position)
    FROM lx_join_phrases('lx_plain_stream', 'lx_own_phrases') AS lx_joined
    LEFT JOIN lx_own_lemmas ON lx_own_lemmas.form = lower(lx_joined.word)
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
