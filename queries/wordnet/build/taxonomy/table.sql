-- Makes lx_facts of the rows of a user's table, and gives the first that cannot be used, if any: (line, cause).
CREATE OR REPLACE TEMP TABLE lx_nodes AS
SELECT
    line,
    trim(child) AS child,
    lx_word_key(child) AS key,
    nullif(trim(parent), '') AS parent,
    label,
    words,
    nullif(trim(definition), '') AS definition,
    nullif(trim(pos), '') AS pos
FROM lx_rows;

-- A parent cell that is no node's name may list several, or stand for none. A column of numbers with gaps is often
-- saved as 1.0, 2.0.
CREATE OR REPLACE TEMP TABLE lx_edges AS
WITH cells AS (
    SELECT line, child, parent, lx_word_key(parent) IN (SELECT key FROM lx_nodes) AS known
    FROM lx_nodes
    WHERE parent IS NOT NULL
),
listed AS (
    SELECT line, child, parent FROM cells WHERE known
    UNION ALL
    SELECT line, child, trim(unnest(string_split(replace(regexp_replace(parent, '^(-?\d+)\.0$', '\1'), '|', ';'), ';')))
    FROM cells
    WHERE NOT known
),
keyed AS (
    SELECT *, lx_word_key(parent) AS key FROM listed WHERE parent <> ''
)
SELECT line, child, coalesce(spelling, min(parent) OVER (PARTITION BY key)) AS parent
FROM keyed
LEFT JOIN (SELECT key, min(child) AS spelling FROM lx_nodes GROUP BY key) USING (key)
WHERE spelling IS NOT NULL OR lower(parent) NOT IN ('-', '0', '-1', 'na', 'n/a', 'nan', 'none', 'null', '\n');

-- Commas separate words only in a table that uses neither ; nor |, and never within a label.
CREATE OR REPLACE TEMP TABLE lx_facts AS
WITH separator AS (
    SELECT CASE WHEN bool_or(regexp_matches(words, '[;|]')) THEN '|' ELSE ',' END AS mark FROM lx_nodes
),
lists AS (
    SELECT line, child, 'label' AS kind, string_split(replace(label, '|', ';'), ';') AS items FROM lx_nodes
    UNION ALL
    SELECT line, child, CASE label WHEN '' THEN 'label' ELSE 'synonym' END, string_split(replace(words, mark, ';'), ';')
    FROM lx_nodes, separator
),
facts (position, term, kind, value) AS (
    SELECT (line << 20) + generate_subscripts(items, 1), child, kind, trim(unnest(items)) FROM lists
    UNION ALL
    SELECT line << 20, child, unnest(['name', 'definition', 'pos']), unnest([child, definition, lx_pos_letter(pos)])
    FROM lx_nodes
    UNION ALL
    SELECT line << 20, child, 'hypernym', parent FROM lx_edges
)
SELECT *, NULL::VARCHAR AS detail FROM facts WHERE value <> '';

SELECT line, 'the child is empty. Name it, or drop the row' FROM lx_nodes WHERE child = ''
UNION ALL
SELECT line, concat('''', pos, ''' is not a part of speech. Write n, v, a or r')
FROM lx_nodes
WHERE pos IS NOT NULL AND lx_pos_letter(pos) IS NULL
UNION ALL
SELECT
    max(line),
    concat(
        '''', min(child), ''' and ''', max(child), ''' differ only in case or spacing. Spell them alike, or rename one'
    )
FROM lx_nodes
GROUP BY key
HAVING min(child) <> max(child)
ORDER BY ALL
LIMIT 1;
