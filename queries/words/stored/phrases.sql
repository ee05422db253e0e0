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
