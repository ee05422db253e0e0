-- One row per sentence of lx_swap_pairs and way of swapping: 1 if the real sentence is the more coherent by a
-- measure, 0 if the fake is, and a half for a tie or no score.
WITH scores AS (
    SELECT
        sentence_id, version,
        round(avg(if(
            $by_q, q,
            lx_closeness(
                $measure,
                word_similarity(
                    a, b, measure := $measure, senses := $senses, pos := 'n', ic := $ic, lexicon := $lexicon,
                    counts := $counts
                )
            )
        )), 10) AS coherence
    FROM lx_swap_pairs
    GROUP BY sentence_id, version
)
SELECT fake.version AS swapped, (1 + coalesce(sign(genuine.coherence - fake.coherence), 0)) / 2 AS won
FROM scores AS genuine JOIN scores AS fake USING (sentence_id)
WHERE genuine.version = 'real' AND fake.version <> 'real'
ORDER BY swapped, sentence_id;
