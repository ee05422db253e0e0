-- Stores the multi-word forms that may be one lemma. The share is the part of a lemma's runs that the examples
-- join, with two more runs voting for a guess. Nouns nearly always are lemmas; `the states` and `be given` seldom are.
CREATE OR REPLACE TEMP TABLE lx_pieces AS
WITH pieces AS (
    SELECT id AS unit_id, sentence, generate_subscripts(words, 1) AS place, unnest(words) AS word, len(words) AS size
    FROM (SELECT *, string_split(word, '_') AS words FROM lx_examples_tagged WHERE all_words AND EXISTS (FROM lx_examples_tagged WHERE gold IS NOT NULL))
)
SELECT
    row_number() OVER (ORDER BY unit_id, place) AS id, sentence, NULL AS lemma, if(place = 1, size, 0) AS size,
    lx_tagger_key($lexicon_id, lx_without_possessive(lower(word))) AS bare_key
FROM pieces;

INSERT INTO lx_tagger_phrases
WITH forms AS (
    SELECT form, string_split(form, '_') AS words, unnest(arg_min({base: base, pos: pos}, rank))
    FROM lx_forms
    WHERE lexicon_id = $lexicon_id AND len(words) BETWEEN 2 AND 5
    GROUP BY form
),
keyed AS (
    SELECT
        *,
        list_reduce(
            [lx_tagger_key($lexicon_id, lx_without_possessive(word)) FOR word IN words], lambda run, key: lx_tagger_pair(run, key)
        ) AS run_key,
        CASE
            WHEN $english AND pos IN ('n', 'v') AND words[1] IN (FROM lx_function_words) THEN 0.3
            WHEN pos = 'n' THEN 0.95
            WHEN pos = 'v' AND words[-1] IN ('to', 'in', 'on', 'at', 'for', 'with', 'by', 'of', 'it') THEN 0.4
            ELSE 0.7
        END AS guess
    FROM forms
),
seen AS (
    SELECT base, count(*) AS runs, count(*) FILTER (size >= span) AS joined
    FROM lx_tagger_runs('lx_pieces') JOIN keyed USING (run_key) JOIN lx_pieces USING (id)
    GROUP BY base
)
SELECT
    $lexicon_id, run_key, lx_tagger_key($lexicon_id, form), pos,
    round((coalesce(joined, 0) + 2 * guess) / (coalesce(runs, 0) + 2), 2) AS share
FROM keyed LEFT JOIN seen USING (base)
WHERE share >= 0.5 OR guess > 0.9  -- the West Bank is a lemma, though a west bank seldom is
QUALIFY row_number() OVER (PARTITION BY run_key ORDER BY share DESC, form) = 1
ORDER BY run_key;
