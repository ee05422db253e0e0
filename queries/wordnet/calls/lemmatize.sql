-- The lemma of each (word, pos) of lx_tagged_words, in order. A tag of no open class leaves its word as it is.
SELECT CASE WHEN tag IS NULL OR letter IS NOT NULL
    THEN lemmatize(word, pos := letter, lexicon := $lexicon) ELSE word END
FROM (SELECT *, lx_pos_letter(tag) AS letter FROM lx_tagged_words)
ORDER BY position;
