-- Stages a lexicon from lx_elements. Elements with one id are one thing, which merges both an entry that
-- recurs in several files and an extension's External elements with those of its base.
CREATE OR REPLACE TEMP TABLE lx_owners AS
SELECT element AS parent, replace(tag, 'External', '') AS owner_tag, id AS owner
FROM lx_elements
WHERE id IS NOT NULL;

CREATE OR REPLACE TEMP VIEW lx_owned AS FROM lx_elements JOIN lx_owners USING (parent);

CREATE OR REPLACE TEMP TABLE lx_lemmas AS
SELECT
    lemmas.owner AS entry,
    entries.element,
    lemmas.attributes['writtenForm'] AS form,
    -- lexdb's own export keeps Princeton's underscores here.
    CASE WHEN replace(entries.attributes['dc:identifier'], '_', ' ') = form
        THEN entries.attributes['dc:identifier'] ELSE form
    END AS lemma,
    lemmas.attributes['partOfSpeech'] AS pos,
    lx_others(lemmas.attributes, ['writtenForm', 'partOfSpeech']) AS lemma_attributes,
    lx_others(entries.attributes, ['id']) AS entry_attributes
FROM lx_owned AS lemmas
JOIN lx_elements AS entries ON entries.element = lemmas.parent
WHERE lemmas.tag = 'Lemma' AND entries.tag = 'LexicalEntry'
    AND lemmas.element IN (SELECT min(element) FROM lx_owned WHERE tag = 'Lemma' GROUP BY owner);

INSERT INTO lx_new_entries SELECT element, entry, pos, entry_attributes FROM lx_lemmas;

-- One row per Form element. `twin` tells equal forms within an entry from one form in a recurring entry.
CREATE OR REPLACE TEMP TABLE lx_form_elements AS
WITH forms AS (
    SELECT
        element, id, owner AS entry, attributes['writtenForm'] AS form,
        lx_others(attributes, ['writtenForm']) AS others,
        row_number() OVER (PARTITION BY parent, form, others ORDER BY element) AS twin
    FROM lx_owned
    WHERE tag = 'Form'
),
firsts AS (
    SELECT *, min(element) OVER (PARTITION BY entry, form, others, twin) AS first FROM forms
)
SELECT *, dense_rank() OVER (PARTITION BY entry ORDER BY first) AS form_number FROM firsts;

INSERT INTO lx_new_written_forms
SELECT entry, 0, form, lemma_attributes FROM lx_lemmas
UNION ALL
SELECT entry, form_number, form, others FROM lx_form_elements WHERE element = first;

INSERT INTO lx_new_exceptions
SELECT lx_pos_letter(pos), forms.form, lemma FROM lx_form_elements AS forms JOIN lx_lemmas USING (entry);

INSERT INTO lx_new_form_notes
WITH forms AS (
    SELECT element AS parent, owner AS entry, 0 AS form_number
    FROM lx_owned
    WHERE tag IN ('Lemma', 'ExternalLemma')
    UNION ALL
    SELECT element, entry, form_number FROM lx_form_elements
    UNION ALL
    SELECT outside.element, entry, form_number
    FROM lx_elements AS outside
    JOIN lx_form_elements USING (id)
    WHERE tag = 'ExternalForm'
)
SELECT min(element), entry, form_number, tag, text, lx_others(attributes, [])
FROM lx_elements
JOIN forms USING (parent)
WHERE tag IN ('Pronunciation', 'Tag')
GROUP BY ALL;

INSERT INTO lx_new_tallies
SELECT element, owner, trim(text)::BIGINT, lx_others(attributes, []) FROM lx_owned WHERE tag = 'Count';

-- Open English WordNet spells sense keys in its ids, escaped: oewn-km-sol-h__1.28.00.. is km/h%1:28:00::.
-- The escapes changed between editions, so the key takes its lemma from the entry instead.
CREATE OR REPLACE TEMP MACRO lx_key_in_id(id, lemma) AS list_transform(
    [
        regexp_extract(
            id[instr(id, '__'):], '__([1-5])\.(\d\d)\.(\d\d)\.(.*)\.(\d*)$', ['type', 'file', 'id', 'head', 'head_id']
        )
    ],
    lambda key: CASE WHEN key.type <> '' THEN lx_word_key(lemma) || '%' || concat_ws(
        ':', key.type, key.file, key.id,
        list_reduce(
            [['-sp-', '_'], ['-ap-', ''''], ['-apos-', ''''], ['-sl-', '/'], ['-sol-', '/'], ['--', '-']],
            lambda head, code: [replace(head[1], code[1], code[2])],
            [key.head]
        )[1],
        key.head_id
    ) END
)[1];

-- `members` may list senses or entries. Without `n`, the senses of man come before those of Man.
-- Ties go by the order of the entries, which an export keeps even if they came from several files.
INSERT INTO lx_new_senses BY NAME
WITH senses AS (
    SELECT
        row_number() OVER (ORDER BY entry_place, element) AS position,
        id AS identifier, attributes['synset'] AS synset, entry, lemma, attributes,
        try_cast(attributes['n'] AS INTEGER) AS n
    FROM lx_owned
    JOIN (SELECT entry, lemma, element AS entry_place FROM lx_lemmas) ON entry = owner
    WHERE tag = 'Sense'
),
listed AS (
    SELECT synset, unnest(members) AS member, generate_subscripts(members, 1) AS place
    FROM (
        SELECT id AS synset, string_split(attributes['members'], ' ') AS members FROM lx_elements WHERE tag = 'Synset'
    )
),
members AS MATERIALIZED (
    SELECT synset, member, min(place) AS place FROM listed GROUP BY ALL
)
SELECT
    position, identifier, senses.synset, entry, lemma, tag_count,
    CASE
        WHEN (SELECT count(n) FROM senses) = 0 THEN (lemma <> lower(lemma))::INTEGER
        ELSE coalesce(n, row_number() OVER (PARTITION BY entry ORDER BY position))
    END AS sense_order,
    coalesce(by_sense.place, by_entry.place) AS member_order,
    CASE
        WHEN contains(attributes['dc:identifier'], '%') THEN lower(attributes['dc:identifier'])
        WHEN contains(identifier, '__') THEN lx_key_in_id(identifier, lemma)
    END AS sense_key,
    attributes['adjposition'] AS adjposition,
    lx_others(attributes, ['id', 'synset', 'adjposition', 'subcat']) AS attributes
FROM senses
LEFT JOIN members AS by_sense ON by_sense.synset = senses.synset AND by_sense.member = identifier
LEFT JOIN members AS by_entry ON by_entry.synset = senses.synset AND by_entry.member = entry
LEFT JOIN (SELECT sense, sum(count) AS tag_count FROM lx_new_tallies GROUP BY ALL) ON sense = identifier;

INSERT INTO lx_new_definitions
SELECT element, owner, tag, text, lx_others(attributes, [])
FROM lx_owned
WHERE tag IN ('Definition', 'ILIDefinition');

-- dc:identifier may hold any id. It names a synset if it is like NLTK's names, or if the lexicon says that it does
-- ($named). It then also links the synset to the one of that name in a required lexicon, which is how lexdb exports a
-- borrower that has no ILI ids.
INSERT INTO lx_new_synsets BY NAME
WITH synsets AS (
    SELECT
        element, id, attributes,
        CASE WHEN $named OR regexp_matches(attributes['dc:identifier'], '.\.[nvasr]\.\d\d+$')
            THEN attributes['dc:identifier']
        END AS given_name
    FROM lx_elements
    WHERE tag = 'Synset'
),
required AS (
    SELECT lx_synsets.name AS given_name, min(node_id) AS node_id
    FROM lx_synsets
    JOIN lx_lexicons USING (lexicon_id)
    WHERE list_contains($requires::VARCHAR[], concat(coalesce(lx_lexicons.identifier, lx_lexicons.name), ':', version))
    GROUP BY ALL
),
first_definitions AS (
    SELECT synset AS id, arg_min(definition, (coalesce(attributes ->> 'language', $language) <> $language, position)) AS definition
    FROM lx_new_definitions
    WHERE kind = 'Definition'
    GROUP BY ALL
),
lemma_parts AS (
    SELECT synset AS id, min(pos) AS lemma_pos FROM lx_new_senses JOIN lx_lemmas USING (entry) GROUP BY ALL
)
SELECT
    element AS position, id AS identifier, definition, node_id,
    coalesce(attributes['partOfSpeech'], lemma_pos) AS pos,
    given_name AS name,
    CASE WHEN regexp_matches(id[-11:], '^-\d{8}-[nvasr]') THEN id[-10:-3]::INTEGER END AS byte_offset,
    nullif(nullif(attributes['ili'], ''), 'in') AS ili,
    coalesce(
        attributes['lexfile'],
        CASE
            WHEN split_part(attributes['dc:subject'], '.', 1) IN ('noun', 'verb', 'adj', 'adv') THEN attributes['dc:subject']
        END
    ) AS lexfile,
    lx_others(
        attributes, [
            'id', 'partOfSpeech', 'members', 'lexfile', CASE WHEN attributes['ili'] = 'in' THEN '' ELSE 'ili' END
        ]
    ) AS attributes
FROM synsets
LEFT JOIN required USING (given_name)
LEFT JOIN first_definitions USING (id)
LEFT JOIN lemma_parts USING (id);

INSERT INTO lx_new_synset_relations
SELECT element, owner, attributes['relType'], attributes['target'], lx_others(attributes, ['relType', 'target'])
FROM lx_owned
WHERE tag = 'SynsetRelation';

INSERT INTO lx_new_sense_relations
SELECT element, owner, attributes['relType'], attributes['target'], lx_others(attributes, ['relType', 'target'])
FROM lx_owned
WHERE tag = 'SenseRelation';

INSERT INTO lx_new_examples
SELECT
    element, CASE WHEN owner_tag = 'Synset' THEN owner END, CASE WHEN owner_tag = 'Sense' THEN owner END,
    text, lx_others(attributes, [])
FROM lx_owned
WHERE tag = 'Example';

INSERT INTO lx_new_frames
SELECT element, id, attributes['subcategorizationFrame'] FROM lx_elements WHERE tag = 'SyntacticBehaviour';

-- A sense names its frames, or a frame names its senses, or a frame within an entry is for all of its senses.
INSERT INTO lx_new_sense_frames
WITH named AS (
    SELECT id AS sense, unnest(string_split(attributes['subcat'], ' ')) AS identifier
    FROM lx_elements
    WHERE tag = 'Sense'
)
SELECT sense, frame FROM named JOIN (SELECT DISTINCT identifier, frame FROM lx_new_frames) USING (identifier)
UNION ALL
SELECT unnest(string_split(attributes['senses'], ' ')), attributes['subcategorizationFrame']
FROM lx_elements
WHERE tag = 'SyntacticBehaviour'
UNION ALL
SELECT senses.identifier, frames.attributes['subcategorizationFrame']
FROM lx_owned AS frames
JOIN lx_new_senses AS senses ON senses.entry = frames.owner
WHERE tag = 'SyntacticBehaviour' AND frames.attributes['senses'] IS NULL;

DROP VIEW lx_owned;
DROP TABLE lx_elements;
