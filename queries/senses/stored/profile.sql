-- A word's profile in a tagged corpus: its senses there, and the words that it goes with.

-- One row per use of a lemma: its row of lx_tokens, with lx_lexicon_id, `synset` and `letter`. A word that is no lemma of
-- the corpus stands for the lemma that it most often has.
CREATE MACRO lx_lemma_uses(word, corpus, pos) AS TABLE
WITH lx_its_forms AS MATERIALIZED (
    SELECT
        lx_form.corpus_id, lx_form.form_id, lx_form.synset, lx_form.count, lx_lexicon_id, lx_key, lx_letter,
        lx_word_key(lx_form.lemma) AS lemma, lx_word_key(lx_form.word) = lx_key AND lx_form.span = 1 AS is_typed,
        lx_form_letter(lx_form.pos, lx_form.synset) AS letter
    FROM (VALUES (lx_word_key(word), lx_wanted_pos(pos))) AS lx_args (lx_key, lx_letter)
    CROSS JOIN lx_sensed_corpus(corpus)
    JOIN lx_corpus_forms AS lx_form ON lx_form.corpus_id = lx_corpus_id AND lx_form.span > 0
),
lx_meant AS (
    SELECT arg_max(lx_row.lemma, (lx_row.lemma = lx_key, lx_row.count, lx_row.lemma)) AS lemma
    FROM lx_its_forms AS lx_row
    WHERE (lx_row.lemma = lx_key OR lx_row.is_typed) AND (lx_letter IS NULL OR lx_row.letter = lx_letter)
)
SELECT lx_token.*, lx_lexicon_id, lx_row.synset, lx_row.letter
FROM lx_its_forms AS lx_row JOIN lx_meant USING (lemma) JOIN lx_tokens AS lx_token USING (corpus_id, form_id)
WHERE lx_letter IS NULL OR lx_row.letter = lx_letter;

-- The class of a form: that of its synset, which is its whole lemma's, or else that of its tag.
CREATE MACRO lx_form_letter(lx_tag, lx_synset) AS CASE
    WHEN lx_tag IS DISTINCT FROM 'AUX' THEN coalesce(lx_pos_letter(regexp_extract(lx_synset, '\.([nvasr])\.\d+$', 1)), lx_pos_letter(lx_tag))
END;

-- One row per sense that a word has in a tagged corpus, commonest first: (synset, count, share, definition, examples).
-- The k examples are whole sentences: those of 8 to 30 tokens first, and of those the surest.
-- On a tagged corpus: `FROM word_senses('bank', corpus := 'un')`
CREATE MACRO word_senses(word, corpus := NULL, pos := NULL, k := 2, min_confidence := 0.5) AS TABLE
WITH lx_uses AS MATERIALIZED (
    SELECT lx_use.*, lx_k
    FROM (VALUES (lx_at_most('k', k), lx_least_percent(min_confidence))) AS lx_args (lx_k, lx_least),
        lx_lemma_uses(word, corpus, pos) AS lx_use
    WHERE lx_use.confidence >= lx_least
),
lx_ranked AS (
    SELECT lx_sure.*, row_number() OVER (
        PARTITION BY lx_sure.synset
        ORDER BY lx_row.last_position - lx_row.first_position NOT BETWEEN 7 AND 29, lx_sure.confidence DESC, lx_sure.sentence_id
    ) AS place
    FROM (
        SELECT lx_uses.corpus_id, lx_uses.sentence_id, lx_uses.synset, lx_k, max(lx_uses.confidence) AS confidence FROM lx_uses GROUP BY ALL
    ) AS lx_sure
    JOIN lx_sentences AS lx_row USING (corpus_id, sentence_id)
),
lx_quoted AS (
    SELECT
        lx_best.synset, lx_best.place,
        trim(regexp_replace(string_agg(lx_form.written || lx_form.space, '' ORDER BY lx_token.position), '\s+', ' ', 'g')) AS example
    FROM (FROM lx_ranked WHERE lx_ranked.place <= lx_k) AS lx_best
    JOIN lx_tokens AS lx_token USING (corpus_id, sentence_id)
    JOIN lx_corpus_forms AS lx_form USING (corpus_id, form_id)
    GROUP BY lx_best.synset, lx_best.place
)
SELECT
    synset, lx_counted.count, lx_counted.count / sum(lx_counted.count) OVER () AS share, lx_synsets.definition,
    coalesce(lx_shown.examples, []) AS examples
FROM (SELECT lx_uses.synset, lx_lexicon_id, count(*) AS count FROM lx_uses GROUP BY ALL) AS lx_counted
LEFT JOIN (
    SELECT lx_quoted.synset, list(lx_quoted.example ORDER BY lx_quoted.place) AS examples FROM lx_quoted GROUP BY ALL
) AS lx_shown USING (synset)
JOIN lx_synsets ON lx_synsets.name = synset AND lx_synsets.lexicon_id = lx_lexicon_id
ORDER BY lx_counted.count DESC, synset;

-- One row per pattern of tags that relates a word to another. Each token is a letter: n, v, a or r by its class, d for a
-- determiner or number, c for and or or, b for be, x for another auxiliary, a comma for itself and o for any other.
--   letter: The class of the word.
--   relation: What the other word is to it.
--   side: -1 to read leftward from the word, and 1 rightward.
--   pattern: Matches the tokens up to the other word.
--   head_only: Whether the word must not be followed by a noun, which it would then only modify.
CREATE VIEW lx_sketch_patterns AS
FROM (VALUES
    ('n', 'modifier', -1, '^[an]', false), ('n', 'modifier', -1, '^[an]a', false), ('n', 'modifies', 1, '^n', false),
    ('n', 'object_of', -1, '^[an]*d*v', true), ('n', 'subject_of', 1, '^[xr]*v', false),
    ('n', 'and_or', 1, '^,?cd?a*n+', false), ('n', 'and_or', -1, '^[an]*d?c,?n', true),
    ('v', 'object', 1, '^d*a*n+', false), ('v', 'subject', -1, '^[xr]*n', false),
    ('v', 'modifier', -1, '^r', false), ('v', 'modifier', 1, '^r', false),
    ('v', 'and_or', 1, '^,?cv', false), ('v', 'and_or', -1, '^c,?v', false),
    ('a', 'modifies', 1, '^a*n+', false), ('a', 'modifier', -1, '^r', false),
    ('a', 'and_or', 1, '^,?ca', false), ('a', 'and_or', -1, '^c,?a', false),
    ('r', 'modifies', 1, '^[va]', false), ('r', 'modifies', -1, '^v', false)
) AS lx_rows (letter, relation, side, pattern, head_only);

-- The k words most typical of each relation to a word in a tagged corpus, found by patterns of tags: (pos, relation,
-- word, count, log_dice). The relations are modifier, modifies, object, object_of, subject, subject_of and and_or.
-- logDice is 14 + log2(2 count / the sum of the two lemmas' counts) (Rychlý 2008).
-- On a tagged corpus: `FROM word_sketch('peace', corpus := 'un')`
CREATE MACRO word_sketch(word, corpus := NULL, pos := NULL, k := 10, min_count := 2) AS TABLE
WITH lx_uses AS MATERIALIZED (FROM lx_lemma_uses(word, corpus, pos)),
lx_lettered AS MATERIALIZED (
    SELECT lx_form.corpus_id, lx_form.form_id, lx_form.lemma, lx_form.count, CASE
        WHEN lx_form.pos = 'AUX' THEN CASE WHEN lx_form.lemma = 'be' THEN 'b' ELSE 'x' END
        WHEN lx_form_letter(lx_form.pos, lx_form.synset) IS NOT NULL THEN lx_form_letter(lx_form.pos, lx_form.synset)
        WHEN lx_form.pos IN ('DET', 'NUM') OR lower(lx_form.word) IN ('my', 'your', 'his', 'its', 'our', 'their') THEN 'd'
        WHEN lx_form.pos = 'CCONJ' AND lx_form.lemma <> 'but' THEN 'c'
        WHEN lx_form.word = ',' THEN ','
        ELSE 'o'
    END AS letter
    FROM lx_sensed_corpus(corpus) JOIN lx_corpus_forms AS lx_form ON lx_form.corpus_id = lx_corpus_id AND lx_form.span > 0
),
lx_sides AS (
    SELECT
        lx_near.use_at, lx_near.letter, sign(lx_near.step) AS side,
        list_sort(list({away: abs(lx_near.step), letter: lx_lettered.letter, lemma: lx_lettered.lemma})) AS others
    FROM (
        SELECT lx_row.*, lx_row.use_at + lx_row.step AS position
        FROM (
            SELECT
                lx_uses.corpus_id, lx_uses.sentence_id, lx_uses.letter, lx_uses.position AS use_at,
                unnest([-5, -4, -3, -2, -1, 1, 2, 3, 4, 5]) AS step
            FROM lx_uses
        ) AS lx_row
    ) AS lx_near
    JOIN lx_tokens USING (corpus_id, sentence_id, position)
    JOIN lx_lettered USING (corpus_id, form_id)
    GROUP BY lx_near.use_at, lx_near.letter, sign(lx_near.step)
),
lx_read AS (
    SELECT
        lx_sides.*, list_aggregate([lx_one.letter FOR lx_one IN lx_sides.others], 'string_agg', '') AS letters,
        bool_or(lx_sides.side = 1 AND lx_sides.others[1].letter = 'n') OVER (PARTITION BY lx_sides.use_at) AS before_noun
    FROM lx_sides
),
lx_met AS (
    SELECT lx_found.letter, lx_found.relation, lx_found.other.lemma AS lemma, count(*) AS count
    FROM (
        SELECT letter, lx_rule.relation, lx_read.others[len(regexp_extract(lx_read.letters, lx_rule.pattern))] AS other
        FROM lx_read JOIN lx_sketch_patterns AS lx_rule USING (letter, side)
        WHERE NOT (lx_rule.head_only AND lx_read.before_noun)
    ) AS lx_found
    WHERE lx_found.other.lemma IS NOT NULL
    GROUP BY ALL
),
lx_rated AS (
    SELECT lx_met.*, lx_own.count AS lx_uses_count, lx_log_dice(lx_met.count, lx_own.count + lx_theirs.count) AS lx_score
    FROM lx_met
    JOIN (SELECT lx_uses.letter, count(*) AS count FROM lx_uses GROUP BY ALL) AS lx_own USING (letter)
    JOIN (SELECT lx_lettered.lemma, sum(lx_lettered.count) AS count FROM lx_lettered GROUP BY ALL) AS lx_theirs USING (lemma)
)
SELECT lx_rated.letter AS pos, lx_rated.relation, lx_rated.lemma AS word, lx_rated.count, lx_score AS log_dice
FROM (VALUES (lx_at_most('k', k), lx_at_most('min_count', coalesce(min_count, 0)))) AS lx_args (lx_k, lx_least), lx_rated
WHERE lx_rated.count >= lx_least
QUALIFY row_number() OVER (PARTITION BY lx_rated.letter, lx_rated.relation ORDER BY lx_score DESC, lx_rated.lemma) <= lx_k
ORDER BY lx_uses_count DESC, lx_rated.letter, lx_rated.relation, lx_score DESC, lx_rated.lemma;
