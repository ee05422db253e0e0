-- Stages a lexicon from the split lines of fields.sql. Sources: wndb(5), senseidx(5) and cntlist(5).

-- A gloss is a definition and then quoted examples. Quotations within the definition belong to it.
CREATE OR REPLACE TEMP TABLE lx_glosses AS
SELECT
    synset,
    CASE
        WHEN NOT contains(gloss, '"') THEN gloss
        ELSE regexp_extract(gloss, '^(?:[^(";:]|\([^()]*\)|\(|[;:]+ *[^"; :(]|[;:]+ *\([^()]*\)|"[^"]*" *[^"; :])*')
    END AS definition,
    gloss[length(definition) + 1:] AS examples
FROM lx_data_lines;

INSERT INTO lx_new_synsets BY NAME
WITH given_lexfiles AS (
    SELECT try_cast(fields[1] AS INTEGER) AS number, any_value(fields[2]) AS lexfile
    FROM (SELECT regexp_split_to_array(text, '\s+') AS fields FROM lx_lines WHERE file = 'lexnames')
    GROUP BY ALL
)
SELECT
    (part::BIGINT << 32) + line AS position,
    synset AS identifier,
    fields[3] AS pos,
    nullif(trim(definition, '; '), '') AS definition,
    fields[1]::INTEGER AS byte_offset,
    coalesce(given.lexfile, standard.lexfile) AS lexfile
FROM lx_data_lines
JOIN lx_glosses USING (synset)
LEFT JOIN given_lexfiles AS given ON given.number = fields[2]::INTEGER
LEFT JOIN lx_standard_lexfiles AS standard ON standard.number = fields[2]::INTEGER;

-- An example may be followed by its author ("..."- Shakespeare) or by a remark.
INSERT INTO lx_new_examples BY NAME
WITH quoted AS (
    SELECT synset, string_split(examples, '"') AS pieces FROM lx_glosses WHERE examples <> ''
),
placed AS (
    SELECT synset, pieces, unnest(range(2, len(pieces) + 1, 2)) AS position FROM quoted
)
SELECT
    position,
    synset,
    pieces[position] AS example,
    CASE WHEN regexp_matches(pieces[position + 1], '\w') THEN json_object(
        CASE WHEN starts_with(ltrim(pieces[position + 1]), '-') THEN 'dc:source' ELSE 'note' END,
        trim(pieces[position + 1], '-;, ')
    ) END AS attributes
FROM placed
WHERE trim(example, '; ') <> '';

CREATE OR REPLACE TEMP TABLE lx_pointers AS
WITH placed AS (
    SELECT synset, fields, unnest(range(pointers_at, frames_at, 4)) AS position FROM lx_data_lines
)
SELECT
    position,
    synset AS source,
    fields[position] AS symbol,
    coalesce(relation, 'other') AS relation,
    fields[position + 1] || '-' || replace(fields[position + 2], 's', 'a') AS target,
    ('0x' || fields[position + 3])::INTEGER AS from_to
FROM placed
LEFT JOIN lx_pointer_symbols ON lx_pointer_symbols.symbol = fields[position];

INSERT INTO lx_new_synset_relations BY NAME
SELECT position, source, relation, target FROM lx_pointers WHERE from_to = 0;

INSERT INTO lx_new_sense_relations BY NAME
SELECT position, source || '-' || (from_to >> 8) AS source, relation, target || '-' || (from_to & 255) AS target
FROM lx_pointers
WHERE from_to <> 0;

CREATE OR REPLACE TEMP TABLE lx_indexed AS
SELECT file, line, word, unnest(offsets) || '-' || pos AS synset, generate_subscripts(offsets, 1) AS sense_order
FROM lx_index_lines;

-- A sense key is lemma%type:lexfile:lex_id:head:head_id, where only a satellite has a head.
INSERT INTO lx_new_senses BY NAME
WITH placed AS (
    SELECT synset, fields, unnest(range(1, word_count + 1)) AS member_order FROM lx_data_lines
),
members AS MATERIALIZED (
    SELECT
        synset,
        member_order,
        fields[3 + 2 * member_order] AS marked,
        CASE WHEN ends_with(marked, ')') THEN nullif(regexp_extract(marked, '\((a|p|ip)\)$', 1), '') END AS adjposition,
        CASE WHEN adjposition IS NULL THEN marked ELSE marked[:-3 - length(adjposition)] END AS lemma,
        instr('nvars', fields[3]) AS type,
        fields[2] AS lexfile,
        printf('%02d', ('0x' || fields[4 + 2 * member_order])::INTEGER) AS lex_id
    FROM placed
),
heads AS (
    SELECT source AS synset, 5 AS type, arg_min(lemma || ':' || lex_id, position) AS head
    FROM lx_pointers
    JOIN members ON members.synset = target
    WHERE symbol = '&' AND member_order = 1 AND type = 3
    GROUP BY source
),
keyed AS (
    SELECT
        members.*,
        lower(lemma) AS word,
        lower(concat(lemma, '%', type, ':', lexfile, ':', lex_id, ':', coalesce(head, ':'))) AS sense_key
    FROM members
    LEFT JOIN heads USING (synset, type)
),
-- The two files agree where both have counts, but some editions fill in only one.
counts AS (
    SELECT
        lx_sense_key(split_part(text, ' ', 1)) AS sense_key,
        max(split_part(text, ' ', -1)::BIGINT) AS tag_count
    FROM lx_lines
    WHERE file IN ('cntlist.rev', 'index.sense') AND NOT ends_with(text, ' 0')
    GROUP BY ALL
),
orders AS (
    SELECT word, synset, min(sense_order) AS sense_order FROM lx_indexed GROUP BY ALL
)
SELECT
    synset || '-' || member_order AS identifier,
    synset, lemma, sense_order, sense_order AS given_number, member_order, sense_key, tag_count, adjposition
FROM keyed
LEFT JOIN counts USING (sense_key)
LEFT JOIN orders USING (word, synset);

-- Word number 0 gives a frame to every word of the synset.
INSERT INTO lx_new_sense_frames BY NAME
WITH placed AS (
    SELECT synset, fields, word_count, unnest(range(frames_at + 1, len(fields), 3)) AS position
    FROM lx_data_lines
    WHERE len(fields) > frames_at
),
fitted AS (
    SELECT
        synset,
        fields[position + 1]::INTEGER AS number,
        ('0x' || fields[position + 2])::INTEGER AS member,
        CASE WHEN member = 0 THEN range(1, word_count + 1) ELSE [member] END AS members
    FROM placed
)
SELECT synset || '-' || unnest(members) AS sense, frame
FROM fitted
JOIN lx_standard_frames USING (number);

INSERT INTO lx_new_frames
SELECT number, number, frame FROM lx_standard_frames SEMI JOIN lx_new_sense_frames USING (frame);

INSERT INTO lx_new_exceptions
SELECT
    'nvar'[list_position(['noun.exc', 'verb.exc', 'adj.exc', 'adv.exc'], file)],
    split_part(text, ' ', 1),
    unnest(string_split(text, ' ')[2:])
FROM lx_lines
WHERE ends_with(file, '.exc');

-- The first line, if any, on which the files disagree, as they do when one is cut at the end of a line:
-- (file, line, cause).
SELECT file, line, concat('synset ', synset, ' is missing from the data file, which may be cut short')
FROM lx_indexed
ANTI JOIN lx_data_lines USING (synset)
UNION ALL
SELECT file, line, concat('synset ', synset, ' is missing from the index file, which may be cut short')
FROM lx_data_lines
SEMI JOIN (FROM lx_new_senses WHERE sense_order IS NULL) USING (synset)
UNION ALL
SELECT max(file), max(line), concat('synset ', synset, ' is defined twice')
FROM lx_data_lines
GROUP BY synset
HAVING count(*) > 1
ORDER BY ALL
LIMIT 1;
