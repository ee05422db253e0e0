-- Stages a lexicon from the rows of a tab file. Its synsets get their nodes and names in offsets/attach.sql.
-- Chinese marks a joint within a word with +.
CREATE OR REPLACE TEMP TABLE lx_tab_rows AS
SELECT
    min(line) AS position, printf('%08d-%s', byte_offset, pos) AS synset, byte_offset, pos, kind,
    min(number) AS number,
    CASE
        WHEN kind IN ('lemma', 'count') AND $language = 'cmn' THEN regexp_replace(text, '\+(\p{Han})', '\1', 'g')
        ELSE text
    END AS text
FROM lx_rows
GROUP BY ALL;

INSERT INTO lx_new_synsets BY NAME
SELECT
    min(position) AS position, synset AS identifier, pos, byte_offset,
    arg_min(text, (number, position)) FILTER (kind = 'def') AS definition
FROM lx_tab_rows
WHERE kind IN ('lemma', 'def', 'exe')
GROUP BY ALL;

INSERT INTO lx_new_senses BY NAME
SELECT position, concat(synset, '-', position) AS identifier, synset, text AS lemma, tag_count
FROM lx_tab_rows
LEFT JOIN (SELECT synset, text, number AS tag_count FROM lx_tab_rows WHERE kind = 'count') USING (synset, text)
WHERE kind = 'lemma';

INSERT INTO lx_new_definitions BY NAME
SELECT row_number() OVER (ORDER BY number, position) AS position, synset, 'Definition' AS kind, text AS definition
FROM lx_tab_rows
WHERE lx_tab_rows.kind = 'def';

INSERT INTO lx_new_examples BY NAME
SELECT row_number() OVER (ORDER BY number, position) AS position, synset, text AS example
FROM lx_tab_rows
WHERE kind = 'exe';

-- Arabic lists a broken plural below its lemma.
INSERT INTO lx_new_exceptions
SELECT plurals.pos, plurals.text, lemmas.text
FROM (FROM lx_tab_rows WHERE kind = 'lemma:brokenplural') AS plurals
ASOF JOIN (FROM lx_tab_rows WHERE kind = 'lemma') AS lemmas
    ON lemmas.synset = plurals.synset AND lemmas.position < plurals.position;
