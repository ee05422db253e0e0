-- The language of $lexicon_id, and a struct of its weights if it has any yet.
SELECT language, weights FROM lx_lexicons LEFT JOIN lx_text_weights AS weights USING (lexicon_id)
WHERE lexicon_id = $lexicon_id;
