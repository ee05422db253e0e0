-- One row per run of chosen sentences that makes a piece: its first and last ids.
WITH placed AS (SELECT sentence_id, sum(words) OVER (ORDER BY sentence_id) // $piece_words AS piece FROM lx_chosen)
SELECT min(sentence_id), max(sentence_id) FROM placed GROUP BY piece ORDER BY piece;
