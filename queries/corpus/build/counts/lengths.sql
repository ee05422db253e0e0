-- One row per length of the n-grams that have gathered, with how many lines gave them.
SELECT len(words), count(*) FROM lx_given_counts GROUP BY ALL;
