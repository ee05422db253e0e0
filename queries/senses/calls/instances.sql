-- One row per row of lx_given (id, lemma, pos, keys) that has keys: the names of its `gold` synsets, and the `synsets`
-- and `definitions` of its lemma, in the order of their sense numbers.
WITH own AS (
    SELECT word, lx_senses.pos, sense_key, sense_number, name, coalesce(definition, '') AS definition
    FROM lx_senses JOIN lx_synsets USING (synset_id)
    WHERE lx_senses.lexicon_id = lx_lexicon_id($lexicon::VARCHAR)
),
gold AS (
    SELECT id, list(name) AS gold
    FROM (SELECT id, lx_word_key(unnest(keys)) AS sense_key FROM lx_given) JOIN own USING (sense_key)
    GROUP BY id
),
choices AS (
    SELECT word, pos, list(name ORDER BY sense_number) AS synsets, list(definition ORDER BY sense_number) AS definitions
    FROM own SEMI JOIN lx_given ON own.word = lx_word_key(lx_given.lemma)
    GROUP BY ALL
)
SELECT id, coalesce(gold, []) AS gold, coalesce(synsets, []) AS synsets, coalesce(definitions, []) AS definitions
FROM lx_given
LEFT JOIN gold USING (id)
LEFT JOIN choices ON choices.word = lx_word_key(lx_given.lemma) AND choices.pos = lx_pos_letter(lx_given.pos)
WHERE keys IS NOT NULL
ORDER BY id;
