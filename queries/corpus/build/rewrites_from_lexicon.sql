-- Writes the lemmas and phrases for a new corpus, or files with no rows where they are not wanted.
-- With no tagger at hand, a form gets the lemma that is likeliest over all parts of speech. Function
-- words that WordNet knows only as rare nouns (his, was, has) must not become hi, wa and ha.
-- Phrases of function words alone (in this, do it) are seldom meant as phrases, and are left out.
COPY (
    SELECT form, base AS lemma
    FROM lx_forms
    WHERE $lemmatize AND lexicon_id = $lexicon_id AND rank = 1 AND form <> base AND NOT loose
        AND (pos = 'v' OR form NOT IN (FROM lx_function_words))
) TO $lemmas (FORMAT parquet);

COPY (
    SELECT DISTINCT form AS phrase
    FROM lx_forms
    WHERE $join_phrases AND lexicon_id = $lexicon_id AND NOT loose AND len(string_split(form, '_')) BETWEEN 2 AND 5
        AND NOT list_has_all((SELECT list(word) FROM lx_function_words), string_split(form, '_'))
) TO $phrases (FORMAT parquet);
