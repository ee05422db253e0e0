-- One row per run of two to five rows of the table named `words`, from lx_tagger_words, whose lemmas are open:
-- (id, span, run_key).
CREATE MACRO lx_tagger_runs(words) AS TABLE
WITH lx_following AS (
    SELECT
        lx_word.id, lx_word.lx_key AS lx_1,
        lead(lx_word.lx_key, 1) OVER lx_order AS lx_2, lead(lx_word.lx_key, 2) OVER lx_order AS lx_3,
        lead(lx_word.lx_key, 3) OVER lx_order AS lx_4, lead(lx_word.lx_key, 4) OVER lx_order AS lx_5
    FROM (
        SELECT lx_row.id, lx_row.sentence, CASE WHEN lx_row.lemma IS NULL THEN lx_row.bare_key END AS lx_key
        FROM query_table(words) AS lx_row
    ) AS lx_word
    WINDOW lx_order AS (PARTITION BY lx_word.sentence ORDER BY lx_word.id)
),
lx_short AS (SELECT *, lx_tagger_pair(lx_1, lx_2) AS lx_two, lx_tagger_pair(lx_two, lx_3) AS lx_three FROM lx_following),
lx_long AS (SELECT *, lx_tagger_pair(lx_three, lx_4) AS lx_four FROM lx_short)
SELECT
    lx_long.id, unnest([2, 3, 4, 5]) AS span,
    unnest([lx_two, lx_three, lx_four, lx_tagger_pair(lx_four, lx_5)]) AS run_key
FROM lx_long;

-- The rows of the table named `tagged`, from lx_tagger_tagged, with multi-word lemmas found. Each has `head_id`, the
-- first token of its lemma, and `span`, which is 0 for the others. `letter` and `lemma_key` say what to look up, and
-- `certainty` is the probability that they are right.
--
-- A run is a lemma if it usually is or is written as a name, and its tags agree: a verb begins with a verb, and a noun
-- begins or ends with a noun. The longest wins, unless one that starts earlier overlaps it.
CREATE MACRO lx_tagger_units(tagged) AS TABLE
WITH lx_matches AS (
    SELECT lx_run.id, lx_first.sentence, unnest(max({
        span: lx_run.span, form_key: lx_phrase.form_key, letter: lx_phrase.pos,
        share: CASE WHEN lx_first.capital AND lx_last.capital THEN greatest(lx_phrase.share, 0.9) ELSE lx_phrase.share END
    }))
    FROM lx_tagger_runs(tagged) AS lx_run
    JOIN lx_tagger_phrases AS lx_phrase USING (run_key)
    JOIN query_table(tagged) AS lx_first ON lx_first.id = lx_run.id
    JOIN query_table(tagged) AS lx_last ON lx_last.id = lx_run.id + lx_run.span - 1
    WHERE (lx_phrase.share >= 0.5 OR (lx_first.capital AND lx_last.capital)) AND CASE lx_phrase.pos
        WHEN 'v' THEN lx_first.tag = 'VERB'
        WHEN 'n' THEN lx_last.tag IN ('NOUN', 'PROPN')
            OR (lx_first.tag IN ('NOUN', 'PROPN') AND (lx_last.tag <> 'VERB' OR lx_last.capital))
        ELSE true
    END
    GROUP BY lx_run.id, lx_first.sentence
),
lx_reached AS (
    SELECT lx_matches.*, max(lx_matches.id + lx_matches.span) OVER (
        PARTITION BY lx_matches.sentence ORDER BY lx_matches.id ROWS BETWEEN 4 PRECEDING AND 1 PRECEDING
    ) AS lx_reach
    FROM lx_matches
),
lx_members AS (
    SELECT lx_reached.* RENAME (id AS head_id), lx_reached.id + unnest(range(lx_reached.span)) AS id
    FROM lx_reached
    WHERE lx_reach IS NULL OR lx_reach <= lx_reached.id
)
SELECT
    lx_token.*,
    coalesce(lx_members.head_id, lx_token.id) AS head_id,
    CASE WHEN lx_members.head_id < lx_token.id THEN 0 ELSE coalesce(lx_members.span, 1) END AS span,
    coalesce(lx_members.letter, CASE lx_token.tag
        WHEN 'NOUN' THEN 'n' WHEN 'PROPN' THEN 'n' WHEN 'VERB' THEN 'v' WHEN 'ADJ' THEN 'a' WHEN 'ADV' THEN 'r'
    END) AS letter,
    coalesce(
        lx_members.form_key, lx_tagger_key(lx_token.lexicon_id, lx_word_key(lx_token.lemma)), lx_token.form_key
    ) AS lemma_key,
    coalesce(lx_members.share, lx_token.tag_probability) AS certainty
FROM query_table(tagged) AS lx_token LEFT JOIN lx_members USING (id);
