-- A text cut at its spaces, hyphens and slashes. That is five times quicker than lx_normalised_words, but it leaves
-- punctuation on the words.
CREATE MACRO lx_text_pieces(lx_text) AS string_split(lower(lx_text).replace('-', ' ').replace('/', ' '), ' ');

-- Whether much of a text is outside ASCII, and so may be in a script that has no spaces.
CREATE MACRO lx_text_is_wide(lx_text) AS strlen(lx_text) > 1.2 * length(lx_text);

-- One row per piece of text that would match a word of the query: `term` is that word's, and `credit` is the weight
-- that the match would earn. Weak links are left out: they are most of the links and decide little.
CREATE MACRO lx_text_expansions(lx_search) AS TABLE
WITH lx_terms AS MATERIALIZED (
    SELECT
        lx_word.term,
        min(lx_word.lexicon_id) AS lexicon_id,
        min(lx_word.term_id) AS term_id,
        min(lx_word.form) AS form,
        min(lx_word.kind) AS kind,
        CASE WHEN min(lx_word.span) = 1 THEN sum(lx_word.weight) ELSE 1 END AS weight
    FROM query_table(lx_search) AS lx_query, lx_text_words(lx_query.words, []::VARCHAR[], lx_query.lexicon_id) AS lx_word
    GROUP BY lx_word.term
),

-- Function words are in most texts and weigh little, so they are sought only if the query has nothing else.
lx_sought AS MATERIALIZED (
    FROM lx_terms QUALIFY lx_terms.kind <> 'function' OR bool_and(lx_terms.kind = 'function') OVER ()
),

lx_linked AS (
    SELECT lx_sought.*, lx_link.term2_id AS linked_id, lx_link.relation, lx_link.evidence
    FROM lx_sought JOIN lx_text_links AS lx_link ON lx_link.term1_id = lx_sought.term_id
    UNION ALL
    SELECT lx_sought.*, lx_link.term1_id, lx_link.relation, lx_link.evidence
    FROM lx_sought JOIN lx_text_links AS lx_link ON lx_link.term2_id = lx_sought.term_id
),

lx_related AS (
    SELECT
        lx_linked.term,
        lx_linked.linked_id AS term_id,
        lx_linked.weight * tanh(lx_linked.evidence * lx_text_worth(lx_linked.relation, lx_fitted)) AS credit
    FROM lx_linked JOIN lx_text_weights AS lx_fitted ON lx_fitted.lexicon_id = lx_linked.lexicon_id
    WHERE lx_linked.relation <> 'antonym' AND lx_linked.evidence * lx_text_worth(lx_linked.relation, lx_fitted) >= 0.3
    UNION ALL
    SELECT lx_sought.term, lx_sought.term_id, lx_sought.weight FROM lx_sought
),

lx_bare AS (
    SELECT lx_known.form, lx_related.term, lx_related.credit, lx_related.term = lx_related.term_id AS is_own
    FROM lx_related JOIN lx_text_forms AS lx_known ON lx_known.term_id = lx_related.term_id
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
FROM (SELECT DISTINCT unnest(lx_text_pieces(lx_query.text)) AS piece FROM query_table(lx_search) AS lx_query) AS lx_own
LEFT JOIN lx_punctuated ON lx_punctuated.piece = lx_own.piece
WHERE lx_punctuated.piece IS NULL AND regexp_matches(lx_own.piece, '[^a-z][a-z0-9]|[^ -~]');

-- The k rows of a table whose text is most like a query, best first: `row` (its number, from 1), `text`, its
-- text_similarity as `score`, and the table's other columns. With a NULL k, every row that has a text is scored.
-- Otherwise one quick pass estimates each row from the words that it shares with the query or that WordNet links
-- to it, and only the most promising `candidates` are scored.
-- Example: FROM nearest_texts('a dog that hunts', 'synsets', text_column := 'definition', k := 5)
CREATE MACRO nearest_texts(query, texts, text_column := 'text', k := 10, candidates := NULL, lexicon := NULL) AS TABLE
WITH lx_call AS MATERIALIZED (
    SELECT
        lx_asked.*,
        lx_normalised_words(lx_asked.text) AS words,
        lx_lexicon_id(lx_asked.lexicon_name) AS lexicon_id,
        CASE
            WHEN lx_asked.wanted < 1 OR lx_asked.chosen < coalesce(lx_asked.wanted, 1)
                THEN lx_fail('k must be at least 1, and candidates at least k.')
            ELSE coalesce(lx_asked.chosen, 400 + 10 * lx_asked.wanted, 'infinity'::DOUBLE)
        END AS to_score
    FROM (
        VALUES (query::VARCHAR, k::DOUBLE, candidates::DOUBLE, lexicon::VARCHAR)
    ) AS lx_asked (text, wanted, chosen, lexicon_name)
    WHERE lx_asked.text IS NOT NULL
),

lx_rows AS MATERIALIZED (SELECT row_number() OVER () AS lx_turn, * FROM lx_text_column(texts, text_column)),

lx_pieces AS (
    SELECT lx_rows.lx_row, strlen(lx_rows.lx_text) AS bytes, unnest(lx_text_pieces(lx_rows.lx_text)) AS piece
    FROM lx_rows
    WHERE NOT lx_text_is_wide(lx_rows.lx_text)
    UNION ALL
    SELECT lx_rows.lx_row, strlen(lx_rows.lx_text), unnest(lx_normalised_words(lx_rows.lx_text))
    FROM lx_rows
    WHERE lx_text_is_wide(lx_rows.lx_text)
),

lx_hits AS (
    SELECT lx_pieces.lx_row, min(lx_pieces.bytes) AS bytes, max(lx_wanted.credit) AS credit
    FROM lx_pieces
    JOIN lx_text_expansions('lx_call') AS lx_wanted ON lx_wanted.piece = lx_pieces.piece
    GROUP BY lx_pieces.lx_row, lx_wanted.term
    UNION ALL
    -- Rows with nothing in common fill any places that are left, so a small table is scored whole.
    SELECT lx_rows.lx_row, strlen(lx_rows.lx_text), 0 FROM lx_rows JOIN lx_call ON lx_rows.lx_turn <= lx_call.to_score
),

-- Matched weight over size, favouring much of it as the score's exponent does.
lx_estimates AS (
    SELECT
        lx_hits.lx_row,
        1 + min(lx_hits.bytes + strlen(lx_call.text)) AS lx_size,
        round(sum(lx_hits.credit) ** 1.5 / lx_size, 9) AS estimate
    FROM lx_hits, lx_call
    GROUP BY lx_hits.lx_row
),

-- Unless the caller chose their number, candidates past the kth stop at 5 MB of text.
lx_promising AS (
    SELECT lx_estimates.lx_row
    FROM lx_estimates, lx_call
    WINDOW lx_best_first AS (ORDER BY lx_estimates.estimate DESC, lx_estimates.lx_row ROWS UNBOUNDED PRECEDING)
    QUALIFY row_number() OVER lx_best_first <= CASE
        WHEN lx_call.chosen IS NULL AND sum(lx_estimates.lx_size) OVER lx_best_first > 5e6
            THEN coalesce(lx_call.wanted, lx_call.to_score)
        ELSE lx_call.to_score
    END
),

lx_scored AS (
    SELECT
        lx_rows.lx_row,
        coalesce(lx_call.wanted, lx_call.to_score) AS wanted,
        text_similarity(lx_call.text, lx_rows.lx_text, lexicon := lx_call.lexicon_name) AS score
    FROM lx_promising JOIN lx_rows ON lx_rows.lx_row = lx_promising.lx_row, lx_call
),

lx_best AS (
    FROM lx_scored QUALIFY row_number() OVER (ORDER BY lx_scored.score DESC, lx_scored.lx_row) <= lx_scored.wanted
)

SELECT lx_rows.lx_row AS row, lx_rows.lx_text AS text, lx_best.score, lx_rows.* EXCLUDE (lx_turn, lx_row, lx_text)
FROM lx_best JOIN lx_rows ON lx_rows.lx_row = lx_best.lx_row
ORDER BY 3 DESC, 1;
