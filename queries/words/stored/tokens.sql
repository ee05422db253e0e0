-- From chunks to words. The loader applies these macros to each distinct chunk once; `corpus_tokens`
-- applies them to a text as it comes.

-- The text composed (NFC), with straight apostrophes and plain hyphens, and with no invisible marks.
CREATE MACRO lx_plain_spelling(text) AS
    translate(nfc_normalize(text), '‐’‑' || chr(173) || chr(65279), '-''-');

-- The words and punctuation marks of a chunk of raw text. A word is a run of letters, marks and digits
-- in any script, a number (1,250.5) or dotted initials (U.S.), or several of these joined by hyphens
-- or apostrophes. Web and mail addresses stay whole. Each Han character stands alone.
-- The bound on an address keeps the search for its @ from being quadratic.
CREATE MACRO lx_raw_tokens(chunk) AS regexp_extract_all(
    regexp_replace(lx_plain_spelling(chunk), '[。！？]+[」』”）]*', '\0</s>', 'g'),
    '</?s>|https?://[^\s<>"]*[\pL\pN/]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|' || replace(
        'PART(?:[-''&_\x{200C}\x{200D}]PART)*',
        'PART',
        '(?:(?:[\p{Lu}\p{Ll}]\.){2,}|(?:\pN+(?:[.,:/]\pN+)+|[^\PL\p{Han}]|\pN)(?:[^\PL\p{Han}]|[\pM\pN])*)'
    ) || '|\.{2,}|-{2,}|[^\pZ\pC]'
);

-- The words of a chunk, with </s> where a sentence ends. A <s> in the text is a mark, not a word.
CREATE MACRO lx_chunk_words(chunk, tokenized, fold_case, punctuation) AS list_filter(
    list_transform(
        CASE
            WHEN tokenized OR regexp_full_match(chunk, '[A-Za-z]+') THEN [chunk]
            ELSE lx_raw_tokens(chunk)
        END,
        lambda lx_token: CASE WHEN fold_case THEN lower(lx_token) ELSE lx_token END
    ),
    lambda lx_token: lx_token NOT IN ('', '<s>') AND (punctuation OR regexp_matches(lx_token, '[\pL\pN]'))
);

-- One row per word of a stream, with each phrase as one word. `stream` names a relation of (position,
-- word), and `phrases` one of (phrase). The longest phrase wins, unless one that starts earlier overlaps it.
CREATE MACRO lx_join_phrases(stream, phrases) AS TABLE
WITH lx_runs AS (
    SELECT
        lx_stream.position,
        lx_stream.word,
        lx_stream.word || '_' || lead(lx_stream.word, 1) OVER lx_order AS two,
        lead(lx_stream.word, 2) OVER lx_order AS third,
        lead(lx_stream.word, 3) OVER lx_order AS fourth,
        lead(lx_stream.word, 4) OVER lx_order AS fifth
    FROM query_table(stream) AS lx_stream
    WINDOW lx_order AS (ORDER BY lx_stream.position)
),
lx_candidates AS (
    SELECT
        lx_runs.position,
        unnest([2, 3, 4, 5]) AS size,
        unnest([
            lx_runs.two,
            lx_runs.two || '_' || lx_runs.third,
            lx_runs.two || '_' || lx_runs.third || '_' || lx_runs.fourth,
            lx_runs.two || '_' || lx_runs.third || '_' || lx_runs.fourth || '_' || lx_runs.fifth
        ]) AS joined
    FROM lx_runs
    WHERE lower(lx_runs.two) IN (
        SELECT regexp_extract(lx_known.phrase, '^[^_]*_[^_]*') FROM query_table(phrases) AS lx_known
    )
),
lx_matches AS (
    SELECT
        lx_candidates.position,
        max(lx_candidates.size) AS size,
        arg_max(lx_candidates.joined, lx_candidates.size) AS joined
    FROM lx_candidates
    WHERE lower(lx_candidates.joined) IN (SELECT lx_known.phrase FROM query_table(phrases) AS lx_known)
    GROUP BY lx_candidates.position
),
lx_chosen AS (
    SELECT lx_matches.position, lx_matches.size, lx_matches.joined
    FROM lx_matches
    QUALIFY lx_matches.position >= coalesce(max(lx_matches.position + lx_matches.size) OVER (
        ORDER BY lx_matches.position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
    ), 0)
)
SELECT lx_stream.position, coalesce(lx_chosen.joined, lx_stream.word) AS word
FROM query_table(stream) AS lx_stream
LEFT JOIN lx_chosen ON lx_chosen.position = lx_stream.position
LEFT JOIN (
    SELECT lx_chosen.position + unnest(range(1, lx_chosen.size)) AS position FROM lx_chosen
) AS lx_absorbed ON lx_absorbed.position = lx_stream.position
WHERE lx_absorbed.position IS NULL;
