-- A table with its rows numbered in `row`, and one of its columns renamed `text`.
CREATE MACRO lx_text_column(lx_table, lx_column) AS TABLE
SELECT
    COLUMNS(lambda lx_name: lower(lx_name) = lower(lx_column))::VARCHAR AS text,
    COLUMNS(lambda lx_name: lower(lx_name) <> lower(lx_column))
FROM (SELECT row_number() OVER () AS row, * FROM query_table(lx_table)) AS lx_numbered;

-- A text cut at its spaces, hyphens and slashes. That is five times quicker than lx_normalised_words, but it leaves
-- punctuation on the words.
CREATE MACRO lx_text_pieces(lx_text) AS string_split(lower(lx_text).replace('-', ' ').replace('/', ' '), ' ');

-- Whether much of a text is outside ASCII, and so may be in a script that has no spaces.
CREATE MACRO lx_text_is_wide(lx_text) AS strlen(lx_text) > 1.2 * length(lx_text);

-- One row per piece of text that would match a word of the query: `term` is that word's, and `credit` is the weight
-- that the match would earn. Weak links are left out: they are most of the links and decide little.
CREATE MACRO lx_text_expansions(lx_query, lx_lexicon) AS TABLE
WITH lx_terms AS MATERIALIZED (
    SELECT
        lx_word.term,
        min(lx_word.term_id) AS term_id,
        min(lx_word.form) AS form,
        min(lx_word.kind) AS kind,
        CASE WHEN min(lx_word.span) = 1 THEN sum(lx_word.weight) ELSE 1 END AS weight
    FROM lx_text_words(lx_normalised_words(lx_query), []::VARCHAR[], lx_lexicon) AS lx_word
    GROUP BY lx_word.term
),

-- Function words are in most texts and weigh little, so they are sought only if the query has nothing else.
lx_sought AS MATERIALIZED (
    FROM lx_terms QUALIFY lx_terms.kind <> 'function' OR bool_and(lx_terms.kind = 'function') OVER ()
),

lx_linked AS (
    SELECT lx_sought.term, lx_sought.weight, lx_link.term2_id AS term_id, lx_link.relation, lx_link.evidence
    FROM lx_sought JOIN lx_text_links AS lx_link ON lx_link.term1_id = lx_sought.term_id
    UNION ALL
    SELECT lx_sought.term, lx_sought.weight, lx_link.term1_id, lx_link.relation, lx_link.evidence
    FROM lx_sought JOIN lx_text_links AS lx_link ON lx_link.term2_id = lx_sought.term_id
),

lx_reached AS (
    SELECT
        lx_linked.term,
        lx_linked.term_id,
        lx_linked.weight * tanh(lx_linked.evidence * lx_text_worth(lx_linked.relation, lx_fitted)) AS credit
    FROM lx_linked CROSS JOIN lx_text_weights AS lx_fitted
    WHERE lx_linked.relation <> 'antonym' AND lx_linked.evidence * lx_text_worth(lx_linked.relation, lx_fitted) >= 0.3
    UNION ALL
    SELECT lx_sought.term, lx_sought.term_id, lx_sought.weight FROM lx_sought
),

lx_bare AS (
    SELECT lx_known.form, lx_reached.term, lx_reached.credit, lx_reached.term = lx_reached.term_id AS is_own
    FROM lx_reached JOIN lx_text_forms AS lx_known ON lx_known.term_id = lx_reached.term_id
    WHERE NOT contains(lx_known.form, ' ')
    UNION ALL
    SELECT lx_sought.form, lx_sought.term, lx_sought.weight, true FROM lx_sought WHERE lx_sought.term_id IS NULL
),

-- It is quicker to put punctuation on these few words than to take it off every word of the table.
lx_opened AS (
    SELECT
        lx_bare.*,
        unnest(CASE WHEN lx_bare.is_own THEN ['', '"', '''', '“', '(', '#', '@', '$'] ELSE [''] END) AS opening
    FROM lx_bare
),

lx_punctuated AS MATERIALIZED (
    SELECT
        lx_opened.opening || lx_opened.form || unnest(CASE
            WHEN lx_opened.is_own
                THEN ['', '.', ',', '?', '!', ':', ';', ')', '"', '''', '”', '%', '''s', '’s', '."', ',"', ').', '...']
            ELSE ['', '.', ',']
        END) AS piece,
        lx_opened.term,
        lx_opened.credit
    FROM lx_opened
)

FROM lx_punctuated
UNION ALL
-- The query's own spelling of what the tokeniser changes: U.S., 1,000, café.
SELECT lx_own.piece, lx_text_key(lx_own.piece), 1
FROM (SELECT DISTINCT unnest(lx_text_pieces(lx_query)) AS piece) AS lx_own
LEFT JOIN lx_punctuated ON lx_punctuated.piece = lx_own.piece
WHERE lx_punctuated.piece IS NULL AND regexp_matches(lx_own.piece, '[^a-z][a-z0-9]|[^ -~]');

-- The k rows of a table whose text is most like a query, best first: `row` (its number, from 1), `text`, its
-- text_similarity as `score`, and the table's other columns.
-- One quick pass estimates each row from the words that it shares with
-- the query or that WordNet links to it; only the most promising `candidates` are scored.
-- Example: FROM nearest_texts('a dog that hunts', 'synsets', text_column := 'definition', k := 5)
CREATE MACRO nearest_texts(query, texts, text_column := 'text', k := 10, candidates := NULL, lexicon := NULL) AS TABLE
WITH lx_call (lx_asked) AS (SELECT query::VARCHAR),

lx_rows AS MATERIALIZED (FROM lx_text_column(texts, text_column)),

lx_pieces AS (
    SELECT lx_rows.row, strlen(lx_rows.text) AS bytes, unnest(lx_text_pieces(lx_rows.text)) AS piece
    FROM lx_rows
    WHERE NOT lx_text_is_wide(lx_rows.text)
    UNION ALL
    SELECT lx_rows.row, strlen(lx_rows.text), unnest(lx_normalised_words(lx_rows.text))
    FROM lx_rows
    WHERE lx_text_is_wide(lx_rows.text)
),

lx_hits AS (
    SELECT lx_pieces.row, min(lx_pieces.bytes) AS bytes, max(lx_wanted.credit) AS credit
    FROM lx_pieces
    JOIN lx_text_expansions(query, lx_lexicon_id(lexicon)) AS lx_wanted ON lx_wanted.piece = lx_pieces.piece
    GROUP BY lx_pieces.row, lx_wanted.term
    UNION ALL
    -- Rows with nothing in common fill any places that are left, so a small table is scored whole.
    (SELECT lx_rows.row, strlen(lx_rows.text), 0 FROM lx_rows WHERE lx_rows.text IS NOT NULL
    ORDER BY lx_rows.row LIMIT coalesce(candidates, 400 + 10 * k))
),

-- Matched weight over size, favouring much of it as the score's exponent does.
lx_estimates AS (
    SELECT
        lx_hits.row,
        1 + min(lx_hits.bytes + strlen(lx_call.lx_asked)) AS lx_size,
        round(sum(lx_hits.credit) ** 1.5 / lx_size, 9) AS estimate
    FROM lx_hits CROSS JOIN lx_call
    GROUP BY lx_hits.row
    ORDER BY 3 DESC, 1
    LIMIT coalesce(candidates, 400 + 10 * k)
),

-- Unless the caller chose their number, candidates past the kth stop at 5 MB of text.
lx_promising AS (
    FROM lx_estimates
    WINDOW lx_best_first AS (ORDER BY lx_estimates.estimate DESC, lx_estimates.row)
    QUALIFY candidates IS NOT NULL
        OR row_number() OVER lx_best_first <= k
        OR sum(lx_estimates.lx_size) OVER lx_best_first <= 5e6
),

lx_scored AS (
    SELECT lx_rows.row, lx_rows.text, text_similarity(lx_call.lx_asked, lx_rows.text, lexicon := lexicon) AS score
    FROM lx_promising JOIN lx_rows ON lx_rows.row = lx_promising.row CROSS JOIN lx_call
)

SELECT lx_scored.*, lx_rows.* EXCLUDE (row, text)
FROM lx_scored JOIN lx_rows ON lx_rows.row = lx_scored.row
ORDER BY lx_scored.score DESC, lx_scored.row
LIMIT k;
