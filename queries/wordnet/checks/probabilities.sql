-- The probabilities of a form's senses in one part of speech sum to 1.
SELECT lexicon_id, counts_id, form, pos, sum(probability) AS total
FROM (FROM lx_word_senses UNION ALL BY NAME FROM lx_counted_senses)
GROUP BY ALL
HAVING abs(total - 1) > 1e-9;
