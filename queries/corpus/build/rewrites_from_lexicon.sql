-- Keeps lemmas and phrases with a new corpus, so that later text and queries are treated alike.
-- With no tagger at hand, a form gets the lemma that is likeliest over all parts of speech. Function
-- words that WordNet knows only as rare nouns (his, was, has) must not become hi, wa and ha.
-- A name that only looks inflected stays as it is: one in capitals (AIDS), or one whose stem was never tagged (Wales).
INSERT INTO lx_corpus_lemmas
WITH inflected AS (
    SELECT form, base, tag_count
    FROM lx_forms
    WHERE $lemmatize AND lexicon_id = $lexicon_id AND rank = 1 AND form <> base AND NOT loose
        AND (pos = 'v' OR form NOT IN (FROM lx_function_words))
)
SELECT $corpus_id, form, base FROM inflected
UNION
SELECT $corpus_id, name, if($fold_case, form, name)
FROM (SELECT replace(lemma, ' ', '_') AS name, word AS form FROM lx_senses WHERE lexicon_id = $lexicon_id)
JOIN inflected USING (form)
WHERE name <> form AND (name = upper(name) OR tag_count = 0)
ORDER BY form;

-- Some runs of words are seldom meant as the lemma that they spell, and are left out: function words alone
-- (in this, do it); what opens with an article, a pronoun or an auxiliary (the States, be given); and what opens with
-- another function word, unless it is a noun or was ever tagged (at least, but not to order).
-- A noun is joined with its possessive ending too.
INSERT INTO lx_corpus_phrases
WITH phrases AS (
    SELECT form, pos, tag_count, string_split(form, '_') AS words, split_part(base, '_', 1) AS opening
    FROM lx_forms
    WHERE $phrases AND lexicon_id = $lexicon_id AND NOT loose AND len(words) BETWEEN 2 AND 5
)
SELECT DISTINCT $corpus_id, unnest(if(pos = 'n', [form, form || '''s'], [form])) AS phrase
FROM phrases
WHERE NOT list_has_all((SELECT list(word) FROM lx_function_words), words)
    AND opening NOT IN ('the', 'a', 'an', 'this', 'that', 'it', 'i', 'you', 'be', 'have', 'do')
    AND (pos = 'n' OR tag_count > 0 OR opening NOT IN (FROM lx_function_words))
ORDER BY phrase;
