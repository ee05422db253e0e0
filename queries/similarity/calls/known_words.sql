-- One row per distinct word of lx_words and term that it has as a first word (is_a) or as a second (is_b).
WITH vocabulary AS (
    -- Gathered into one list, the words count as one row to the planner, which then hashes them and not the lexicon.
    SELECT unnest(list(word)) AS word FROM (SELECT DISTINCT word FROM lx_words)
)

SELECT
    word,
    pos,
    term_id,
    lexicon_id = $lexicon_id AND counts_id IS NOT DISTINCT FROM $counts_id AS is_a,
    lexicon_id = $other_lexicon_id AND counts_id IS NOT DISTINCT FROM $other_counts_id AS is_b
FROM vocabulary
INNER JOIN lx_word_terms ON lx_word_key(word) = form
WHERE (is_a OR is_b) AND ($pos IS NULL OR pos = $pos);
