-- Splits the lines of the data and index files into fields, and finds where each run of fields starts.
-- A count that is not a number gives NULL here, and is reported at the end. Source: wndb(5).

-- offset lexfile type word_count (word lex_id)... pointer_count (symbol offset pos from_to)...
-- [frame_count (+ frame word)...] | gloss
CREATE OR REPLACE TEMP TABLE lx_data_lines AS
SELECT
    file,
    line,
    list_position(['data.noun', 'data.verb', 'data.adj', 'data.adv'], file) AS part,
    string_split(rtrim(split_part(text, '|', 1)), ' ') AS fields,
    CASE WHEN contains(text, '|') THEN ltrim(text[instr(text, '|') + 1:]) END AS gloss,
    fields[1] || '-' || 'nvar'[part] AS synset,
    try_cast('0x' || fields[4] AS USMALLINT)::INTEGER AS word_count,
    try_cast(fields[5 + 2 * word_count] AS USMALLINT)::INTEGER AS pointer_count,
    6 + 2 * word_count AS pointers_at,
    pointers_at + 4 * pointer_count AS frames_at
FROM lx_lines
WHERE starts_with(file, 'data.');

-- lemma pos synset_count pointer_count symbol... sense_count tagged_count offset...
CREATE OR REPLACE TEMP TABLE lx_index_lines AS
WITH split AS (
    SELECT file, line, string_split(text, ' ') AS fields
    FROM lx_lines
    WHERE file IN ('index.noun', 'index.verb', 'index.adj', 'index.adv')
)
SELECT
    file,
    line,
    lower(fields[1]) AS word,
    fields[2] AS pos,
    try_cast(fields[3] AS USMALLINT) AS synset_count,
    fields[7 + try_cast(fields[4] AS UTINYINT)::INTEGER:] AS offsets
FROM split;

-- The first line, if any, that does not have its file's form: (file, line, cause).
SELECT file, line, 'this is not a whole synset line'
FROM lx_lines
WHERE starts_with(file, 'data.') AND NOT regexp_matches(
    text,
    '^\d{8} \d\d [nvasr] [[:xdigit:]]{2,3} (\S+ [[:xdigit:]]{1,2} )+\d{3,4} '
    || '(\S\S? \d{8} [nvasr] [[:xdigit:]]{4} )*(\d\d (\+ \d\d [[:xdigit:]]{2} )*)? *\|'
)
UNION ALL
SELECT file, line, 'the counts of words, pointers and frames do not fit the line'
FROM lx_data_lines
WHERE len(fields) IS DISTINCT FROM frames_at + coalesce(3 * try_cast(fields[frames_at] AS UTINYINT)::INTEGER, -1)
UNION ALL
SELECT file, line, 'this is not a whole index line'
FROM lx_index_lines
WHERE NOT coalesce(len(offsets) = synset_count AND length(offsets[-1]) = 8, false)
UNION ALL
SELECT file, line, 'this is not a sense key followed by its numbers'
FROM lx_lines
WHERE (file = 'index.sense' AND NOT regexp_full_match(text, '\S+%\S+ \d{8} \d+ \d{1,15}'))
    OR (file = 'cntlist.rev' AND NOT regexp_full_match(text, '\S+%\S+ \d+ \d{1,15}'))
UNION ALL
SELECT file, line, 'this is not a form followed by its base forms'
FROM lx_lines
WHERE ends_with(file, '.exc') AND NOT contains(text, ' ')
ORDER BY ALL
LIMIT 1;
