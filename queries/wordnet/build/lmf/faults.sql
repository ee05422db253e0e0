-- The first element, if any, that WN-LMF does not allow or that cannot be understood: (part, line, cause).
-- The order of elements, and attributes that lexdb does not use, are not checked.
WITH grammar (tag, parents, required) AS (VALUES
    ('Requires', ['Lexicon'], []),
    ('Extends', ['Lexicon'], []),
    ('LexicalEntry', ['Lexicon'], ['id']),
    ('Synset', ['Lexicon'], ['id']),
    ('SyntacticBehaviour', ['Lexicon', 'LexicalEntry'], ['subcategorizationFrame']),
    ('Lemma', ['LexicalEntry'], ['writtenForm', 'partOfSpeech']),
    ('Form', ['LexicalEntry'], ['writtenForm']),
    ('Sense', ['LexicalEntry'], ['id', 'synset']),
    ('Pronunciation', ['Lemma', 'Form'], []),
    ('Tag', ['Lemma', 'Form'], []),
    ('SenseRelation', ['Sense'], ['relType', 'target']),
    ('Count', ['Sense'], []),
    ('Example', ['Sense', 'Synset'], []),
    ('Definition', ['Synset'], []),
    ('ILIDefinition', ['Synset'], []),
    ('SynsetRelation', ['Synset'], ['relType', 'target']),
    ('ExternalLexicalEntry', ['Lexicon'], ['id']),
    ('ExternalSynset', ['Lexicon'], ['id']),
    ('ExternalLemma', ['LexicalEntry'], []),
    ('ExternalForm', ['LexicalEntry'], ['id']),
    ('ExternalSense', ['LexicalEntry'], ['id'])
),
placed AS (
    SELECT elements.*, coalesce(replace(parents.tag, 'External', ''), 'Lexicon') AS parent_tag
    FROM lx_elements AS elements
    LEFT JOIN (SELECT element, tag FROM lx_elements) AS parents ON parents.element = elements.parent
),
checked AS (
    SELECT
        element,
        CASE
            WHEN NOT coalesce(list_contains(parents, parent_tag), false)
                THEN concat('WN-LMF has no <', tag, '> inside <', parent_tag, '>')
            WHEN NOT list_has_all(map_keys(attributes), required)
                THEN concat('<', tag, '> needs ', array_to_string(required, ' and '))
            WHEN attributes['partOfSpeech'] NOT IN ('n', 'v', 'a', 'r', 's', 't', 'c', 'p', 'x', 'u')
                THEN concat('''', attributes['partOfSpeech'], ''' is not a part of speech')
            WHEN tag = 'Count' AND NOT regexp_full_match(trim(text), '\d{1,12}')
                THEN concat('''', text, ''' is not a count')
        END AS cause
    FROM placed
    LEFT JOIN grammar USING (tag)
),
lemmas AS (
    SELECT entries.element, entries.id, lemmas.attributes['writtenForm'] AS lemma
    FROM lx_elements AS entries
    LEFT JOIN (FROM lx_elements WHERE tag = 'Lemma') AS lemmas ON lemmas.parent = entries.element
    WHERE entries.tag = 'LexicalEntry'
),
faults AS (
    FROM checked WHERE cause IS NOT NULL
    UNION ALL
    SELECT element, concat('the entry ', id, ' has no Lemma') FROM lemmas WHERE lemma IS NULL
    UNION ALL
    -- An entry may recur, as it does in a lexicon of several files, but only with the same lemma.
    SELECT max(element), concat('the entry ', id, ' has two lemmas')
    FROM lemmas
    GROUP BY id
    HAVING min(lemma) <> max(lemma)
    UNION ALL
    SELECT max(element), concat('the id ', id, ' is used twice')
    FROM lx_elements
    WHERE tag IN ('Synset', 'Sense')
    GROUP BY id
    HAVING count(*) > 1
    UNION ALL
    SELECT element, concat('the base lexicon has no ', id)
    FROM lx_elements AS outside
    ANTI JOIN lx_elements AS own ON own.id = outside.id AND 'External' || own.tag = outside.tag
    WHERE starts_with(outside.tag, 'External') AND outside.id IS NOT NULL
)
SELECT part, line, cause FROM faults JOIN lx_elements USING (element) ORDER BY element, cause LIMIT 1;
