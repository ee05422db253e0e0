-- Sentence similarity.
SELECT other, text_similarity('A man plays a guitar.', other) AS score
FROM (VALUES ('Someone is playing an instrument.'), ('Oil prices fell sharply.')) AS texts (other)
ORDER BY score DESC;
