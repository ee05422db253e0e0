-- One row per distinct word of a piece, in order, with its lemma.
SELECT coalesce(lemmas.lemma, lx_distinct.word) AS word
FROM lx_distinct
LEFT JOIN read_parquet($lemmas, hive_partitioning = false) AS lemmas ON lemmas.form = lower(lx_distinct.word)
ORDER BY lx_distinct.position;
