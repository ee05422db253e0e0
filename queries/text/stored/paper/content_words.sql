-- What the methods of Majumder, Pakray and Pinto (2017) share. Each reads a table with a row for each side of each
-- pair, which also holds the caller's options. It gives their matches: one row (pair, side, place, word, weight,
-- match, match_place, relation, strength) per unit that it compares. A pair's score is its sum of weight x strength;
-- a pair with no rows has no score.

-- One row per word of the texts that are to be scored by a method, function words aside, with its likeliest lemma.
CREATE MACRO lx_text_content_words(lx_texts, lx_method) AS TABLE
WITH lx_split AS (
    SELECT lx_side.* EXCLUDE (text, parse), lx_normalised_words(lx_side.text) AS words
    FROM query_table(lx_texts) AS lx_side
    WHERE lx_side.method IN (lx_method, 'combined')
),

lx_tokens AS (
    SELECT lx_split.* EXCLUDE (words), generate_subscripts(lx_split.words, 1) AS place, unnest(lx_split.words) AS word
    FROM lx_split
)

SELECT lx_tokens.*, coalesce(lx_form.base, lx_tokens.word) AS lemma
FROM lx_tokens
LEFT JOIN lx_forms AS lx_form
    ON lx_form.lexicon_id = lx_tokens.lexicon_id AND lx_form.form = lx_tokens.word AND lx_form.rank = 1
WHERE lx_tokens.word NOT IN (FROM lx_function_words);

-- One row per token in the parses of the texts that are to be scored by a method.
CREATE MACRO lx_text_parsed_words(lx_texts, lx_method) AS TABLE
SELECT
    lx_side.pair,
    lx_side.side,
    lx_side.corpus_id,
    generate_subscripts(lx_side.parse, 1) AS place,
    unnest(lx_side.parse, recursive := true)
FROM query_table(lx_texts) AS lx_side
WHERE lx_side.method IN (lx_method, 'combined');

-- The word_similarities of the distinct pairs of words in a table, under a taxonomy measure at its best senses. The
-- options are the caller's own expressions, so call it with no table beside it whose columns could capture them.
CREATE MACRO lx_text_word_scores(lx_couples, lx_measure, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_distinct_couples AS (SELECT DISTINCT lx_any.a, lx_any.b FROM query_table(lx_couples) AS lx_any)

FROM word_similarities(
    'lx_distinct_couples', measure := lx_measure, senses := 'max', ic := lx_ic_name, lexicon := lx_lexicon
);

-- One row per distinct (corpus_id, word) of a table that the corpus has in any case, with the counts of its
-- spellings summed.
CREATE MACRO lx_text_corpus_words(lx_sought) AS TABLE
SELECT
    lx_wanted.corpus_id,
    lx_wanted.word,
    sum(lx_words.count) AS count,
    sum(lx_words.sentences) AS sentences,
    list(lx_words.word_id) AS word_ids
FROM (SELECT DISTINCT lx_any.corpus_id, lx_any.word FROM query_table(lx_sought) AS lx_any) AS lx_wanted
JOIN lx_words ON lx_words.corpus_id = lx_wanted.corpus_id AND lower(lx_words.word) = lx_wanted.word
GROUP BY lx_wanted.corpus_id, lx_wanted.word;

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
LEFT JOIN lx_strongest USING (pair, side, place);
