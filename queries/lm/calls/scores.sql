-- Each text of lx_texts, in order, with its log probability, its perplexity, and its numbers of words.
WITH scores AS (
    SELECT
        position,
        sum(lx_lm_ln(probability)) AS score,
        exp(-score / count(*)) AS perplexity,
        count(*) FILTER (word_id <> 1) AS words,
        count(unknown) AS unknown
    FROM lx_lm_text_probabilities('lx_texts', $model)
    GROUP BY position
)
SELECT text, score, perplexity, coalesce(words, 0) AS words, coalesce(unknown, 0) AS unknown
FROM lx_texts LEFT JOIN scores USING (position)
ORDER BY position;
