-- Parts of speech, by multinomial logistic regression on the words two either side. A neighbour is described by its
-- usual tags, not by the tag that it gets, so all tokens are tagged at once (Giménez and Màrquez's ambiguity classes).

-- The rows of the table named `tokens`, each with the keys that describe its word. The table has (id, document,
-- sentence, word, lemma, pos, lexicon_id). Ids rise by one within a sentence, and no two documents share a sentence.
CREATE MACRO lx_tagger_words(tokens) AS TABLE
WITH lx_spelt AS (
    SELECT
        lx_type.word, lx_type.lexicon_id AS lx_lexicon_id,
        lx_word_key(lx_plain_spelling(lx_type.word)).regexp_replace('^(``|''''|[“”])$', '"') AS lx_lower,
        lx_without_possessive(lx_lower) AS lx_text
    FROM (SELECT DISTINCT lx_token.word, lx_token.lexicon_id FROM query_table(tokens) AS lx_token) AS lx_type
),
-- Only a word with more than plain letters in it is looked up loosely, which spares most sentences two scans.
lx_unusual AS (FROM lx_spelt WHERE regexp_matches(lx_text, '\pL') AND regexp_matches(lx_text, '[^a-z]')),
lx_respelt AS (
    SELECT lx_loose.word, lx_lexicon_id, lx_forms.form AS lx_form
    FROM lx_forms_found('lx_unusual') AS lx_loose JOIN lx_forms ON lx_forms.form_id = lx_form_id AND lx_forms.rank = 1
),
lx_keyed AS (
    SELECT
        lx_found.word, lx_lexicon_id,
        lx_tagger_key(lx_lexicon_id, lx_lower) AS word_key,
        lx_tagger_key(lx_lexicon_id, lx_text) AS bare_key,
        lx_tagger_key(lx_lexicon_id, coalesce(lx_form, lx_text)) AS form_key,
        lx_tagger_key(lx_lexicon_id, (lx_found.word)  -- Xx for London, X.X. for U.S.
            .regexp_replace('\p{Lu}\p{Lu}+', 'U', 'g').regexp_replace('[\p{Ll}\p{Lo}\pM]+', 'x', 'g')
            .regexp_replace('[^\P{Lu}U]|U(x)', 'X\1', 'g').regexp_replace('\pN+', '9', 'g').left(5)
        ) AS shape,
        lx_tagger_key(lx_lexicon_id, right(lx_lower, 2)) AS last_two,
        lx_tagger_key(lx_lexicon_id, right(lx_lower, 3)) AS last_three,
        lx_tagger_key(lx_lexicon_id, right(lx_lower, 4)) AS last_four,
        regexp_matches(lx_found.word, '^\p{Lu}') AS capital,
        CASE
            WHEN regexp_full_match(lx_found.word, '[^\PP%#&@/]+') THEN 'PUNCT'
            WHEN regexp_full_match(lx_found.word, '[^\pL\pN&@`]+') THEN 'SYM'
        END AS mark
    FROM lx_spelt AS lx_found LEFT JOIN lx_respelt USING (word, lx_lexicon_id)
),
lx_known AS MATERIALIZED (
    FROM lx_tagger_forms AS lx_form
    WHERE lx_form.form_key IN (SELECT unnest([lx_keyed.word_key, lx_keyed.form_key]) FROM lx_keyed)
),
lx_described AS (
    SELECT
        lx_keyed.* EXCLUDE (mark),
        coalesce(lx_whole.usual_tags, lx_form.usual_tags, lx_keyed.shape) AS usual_tags,
        coalesce(lx_form.readings, lx_lexicon_id) AS readings,
        coalesce(lx_keyed.mark, lx_whole.tag) AS sure_tag,
        lx_whole.auxiliary, lx_form.term_id, lx_form.weight
    FROM lx_keyed
    LEFT JOIN lx_known AS lx_whole ON lx_whole.form_key = lx_keyed.word_key
    LEFT JOIN lx_known AS lx_form ON lx_form.form_key = lx_keyed.form_key
)
SELECT lx_token.*, lx_described.* EXCLUDE (word, lx_lexicon_id)
FROM query_table(tokens) AS lx_token
JOIN lx_described ON lx_described.word = lx_token.word AND lx_lexicon_id = lx_token.lexicon_id;

-- One row per feature of each row of the table named `words`, from lx_tagger_words, whose tag is open: (id, feature).
CREATE MACRO lx_tagger_token_features(words) AS TABLE
WITH lx_windows AS (
    SELECT
        lx_word.id, lx_word.lexicon_id, lx_word.pos IS NULL AND lx_word.sure_tag IS NULL AS lx_open,
        lx_word.last_two, lx_word.last_three, lx_word.last_four, lx_word.readings,
        lx_word.word_key AS lx_w, lx_word.usual_tags AS lx_t, lx_word.shape AS lx_s,
        lag(lx_word.word_key, 2, 0) OVER lx_order AS lx_w_back2,
        lag(lx_word.word_key, 1, 0) OVER lx_order AS lx_w_back,
        lead(lx_word.word_key, 1, 0) OVER lx_order AS lx_w_next,
        lag(lx_word.usual_tags, 2, 0) OVER lx_order AS lx_t_back2,
        lag(lx_word.usual_tags, 1, 0) OVER lx_order AS lx_t_back,
        lead(lx_word.usual_tags, 1, 0) OVER lx_order AS lx_t_next,
        lead(lx_word.usual_tags, 2, 0) OVER lx_order AS lx_t_next2,
        lag(lx_word.shape, 1, 0) OVER lx_order AS lx_s_back,
        lead(lx_word.shape, 1, 0) OVER lx_order AS lx_s_next
    FROM query_table(words) AS lx_word
    WINDOW lx_order AS (PARTITION BY lx_word.sentence ORDER BY lx_word.id)
),
lx_listed AS (
    SELECT lx_row.id, lx_row.lexicon_id * 32 + unnest(range(20)) AS lx_template, unnest([
        lx_w, lx_t, lx_row.last_two, lx_row.last_three, lx_row.last_four,
        lx_w_back2, lx_w_back, lx_w_next,
        lx_tagger_pair(lx_s, lx_row.readings),
        lx_tagger_pair(lx_tagger_pair(lx_s_back, lx_s), lx_s_next),
        lx_tagger_pair(lx_w_back, lx_w), lx_tagger_pair(lx_w, lx_w_next),
        lx_tagger_pair(lx_t_back, lx_t), lx_tagger_pair(lx_t, lx_t_next),
        lx_tagger_pair(lx_w_back, lx_t), lx_tagger_pair(lx_w, lx_t_next),
        lx_tagger_pair(lx_t_back2, lx_t_back), lx_tagger_pair(lx_t_next, lx_t_next2),
        lx_tagger_pair(lx_t_back, lx_t_next), lx_tagger_pair(lx_t_back, lx_row.last_two)
    ]) AS lx_value
    FROM lx_windows AS lx_row
    WHERE lx_open
)
SELECT lx_listed.id, lx_tagger_pair(lx_value, lx_template) AS feature FROM lx_listed;

-- The rows of the table named `words`, from lx_tagger_words, each with its `tag` and that tag's `tag_probability`.
CREATE MACRO lx_tagger_tagged(words) AS TABLE
WITH lx_scores AS (
    SELECT lx_has.id, [
        sum(weights[1]), sum(weights[2]), sum(weights[3]), sum(weights[4]),
        sum(weights[5]), sum(weights[6]), sum(weights[7]), sum(weights[8]),
        sum(weights[9]), sum(weights[10]), sum(weights[11]), sum(weights[12]),
        sum(weights[13]), sum(weights[14]), sum(weights[15]), sum(weights[16])
    ]::INTEGER[] AS scores
    FROM lx_tagger_token_features(words) AS lx_has JOIN lx_tagger_features USING (feature)
    GROUP BY lx_has.id
),
lx_best AS (
    SELECT
        lx_top.id, lx_tagger_tags()[list_position(lx_top.scores, lx_most)] AS tag,
        1 / list_sum([exp((lx_score - lx_most) / 100) FOR lx_score IN lx_top.scores]) AS probability
    FROM (SELECT lx_scores.*, list_max(lx_scores.scores) AS lx_most FROM lx_scores) AS lx_top
)
SELECT
    lx_word.*,
    coalesce(lx_word.pos, lx_word.sure_tag, lx_best.tag, 'X') AS tag,
    coalesce(lx_best.probability, 1) AS tag_probability
FROM query_table(words) AS lx_word LEFT JOIN lx_best USING (id);
