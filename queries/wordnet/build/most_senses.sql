-- The word of a lexicon that has the most senses, and how many.
SELECT word, count(*) AS senses
FROM lx_senses
WHERE lexicon_id = $lexicon_id
GROUP BY word
ORDER BY senses DESC, word
LIMIT 1;
