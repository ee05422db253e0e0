-- What the methods of Majumder, Pakray and Pinto (2017) share. Each reads a table of numbered pairs and gives
-- their matches: one row (pair, side, place, word, weight, match, match_place, relation, strength) per unit
-- that it compares. A pair's score is its sum of weight x strength; a pair with no rows has no score.

-- One row per token of each pair's texts that is no function word, with its likeliest lemma.
CREATE MACRO lx_text_content_words(lx_numbered, lx_lexicon) AS TABLE
WITH lx_sides AS (
    SELECT
        lx_pair.pair,
        unnest([1, 2]) AS side,
        unnest([lx_normalised_words(lx_pair.a), lx_normalised_words(lx_pair.b)]) AS tokens
    FROM query_table(lx_numbered) AS lx_pair
),

lx_tokens AS (
    SELECT
        lx_sides.pair,
        lx_sides.side,
        generate_subscripts(lx_sides.tokens, 1) AS place,
        unnest(lx_sides.tokens) AS word
    FROM lx_sides
)

SELECT lx_tokens.*, coalesce(lx_form.base, lx_tokens.word) AS lemma
FROM lx_tokens
ANTI JOIN lx_function_words ON lx_function_words.word = lx_tokens.word
LEFT JOIN (
    FROM lx_forms WHERE lx_forms.rank = 1 AND lx_forms.lexicon_id = lx_lexicon_id(lx_lexicon)
) AS lx_form ON lx_form.form = lx_tokens.word;

-- One row per token of each pair's parses.
CREATE MACRO lx_text_parsed_words(lx_numbered) AS TABLE
WITH lx_sides AS (
    SELECT lx_pair.pair, unnest([1, 2]) AS side, unnest([lx_pair.parse_a, lx_pair.parse_b]) AS tokens
    FROM query_table(lx_numbered) AS lx_pair
)

SELECT
    lx_sides.pair,
    lx_sides.side,
    generate_subscripts(lx_sides.tokens, 1) AS place,
    unnest(lx_sides.tokens, recursive := true)
FROM lx_sides;

-- One row (a, b, score) per distinct pair of words in a table, under a taxonomy measure at its best senses.
CREATE MACRO lx_text_word_scores(lx_couples, lx_measure, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_distinct_couples AS MATERIALIZED (
    SELECT row_number() OVER () AS position, lx_couple.*
    FROM (SELECT DISTINCT lx_any.a, lx_any.b FROM query_table(lx_couples) AS lx_any) AS lx_couple
),

lx_chosen_ids AS MATERIALIZED (
    SELECT lx_ic_model_id(lx_ic_name, lx_lexicon) AS model_id, lx_lexicon_id(lx_lexicon) AS lexicon_id
)

SELECT lx_distinct_couples.a, lx_distinct_couples.b, lx_scored.score
FROM lx_word_scores(
    'lx_distinct_couples', lx_measure, 'max', NULL, (SELECT lx_chosen_ids.model_id FROM lx_chosen_ids),
    (SELECT lx_chosen_ids.lexicon_id FROM lx_chosen_ids), NULL,
    (SELECT lx_chosen_ids.lexicon_id FROM lx_chosen_ids), NULL
) AS lx_scored
JOIN lx_distinct_couples ON lx_distinct_couples.position = lx_scored.position;

-- One row per word of the corpus with this id, in lower case, with the counts of its spellings summed.
CREATE MACRO lx_text_corpus_words(lx_id) AS TABLE
SELECT
    lower(lx_words.word) AS word,
    sum(lx_words.count) AS count,
    sum(lx_words.sentences) AS sentences,
    list(lx_words.word_id) AS word_ids
FROM lx_words
WHERE lx_words.corpus_id = lx_id
GROUP BY lower(lx_words.word);

-- The id of the named corpus, else of the first loaded; NULL if none is named and the file has none.
CREATE MACRO lx_text_corpus_or_none(lx_name) AS (
    SELECT CASE WHEN lx_name IS NULL THEN min(lx_corpora.corpus_id) ELSE coalesce(
        min(lx_corpora.corpus_id) FILTER (lx_corpora.name = lx_name),
        lx_unknown('corpus', lx_name, list_sort(list(lx_corpora.name)))
    ) END
    FROM lx_corpora
);

-- The matches of a table of weighted words: each with the strongest of its rows in a table of links.
CREATE MACRO lx_text_best_links(lx_words_table, lx_links_table) AS TABLE
WITH lx_strongest AS (
    SELECT
        lx_link.pair,
        lx_link.side,
        lx_link.place,
        max({
            'strength': lx_link.strength,
            'relation': lx_link.relation,
            'nearness': -abs(lx_link.place - lx_link.match_place),
            'place': lx_link.match_place,
            'word': lx_link.match
        }) AS best
    FROM query_table(lx_links_table) AS lx_link
    WHERE lx_link.strength > 0
    GROUP BY lx_link.pair, lx_link.side, lx_link.place
)

SELECT
    lx_word.pair,
    lx_word.side,
    lx_word.place,
    lx_word.word,
    lx_word.weight,
    lx_strongest.best.word AS match,
    lx_strongest.best.place AS match_place,
    lx_strongest.best.relation AS relation,
    coalesce(lx_strongest.best.strength, 0) AS strength
FROM query_table(lx_words_table) AS lx_word
LEFT JOIN lx_strongest
    ON lx_strongest.pair = lx_word.pair AND lx_strongest.side = lx_word.side AND lx_strongest.place = lx_word.place;
