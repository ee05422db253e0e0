-- Fills lx_word_senses and lx_nouns, replacing any rows of the lexicon.
DELETE FROM lx_word_senses WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_nouns WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_word_senses
SELECT $lexicon_id, * FROM lx_weigh_senses($lexicon_id, NULL) ORDER BY form_id, pos, rank;

INSERT INTO lx_nouns
WITH totals AS (
    SELECT form, pos, sum(tag_count) AS total FROM lx_word_senses WHERE lexicon_id = $lexicon_id GROUP BY ALL
)
SELECT $lexicon_id, form
FROM totals
ANTI JOIN lx_function_words ON word = form
GROUP BY form
HAVING max(total) FILTER (pos = 'n') = max(total)
ORDER BY form;
