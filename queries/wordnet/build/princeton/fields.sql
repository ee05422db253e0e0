-- Splits the lines of the data and index files into fields, and finds where each run of fields starts.
-- A count that is not a number gives NULL here, for malformed_lines.sql to report. Source: wndb(5).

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
