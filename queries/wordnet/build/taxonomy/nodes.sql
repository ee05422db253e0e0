-- Tidies the rows of a user's taxonomy, and gives the first that cannot be used, if any: (line, cause).
CREATE OR REPLACE TEMP TABLE lx_nodes AS
SELECT
    line,
    trim(child) AS child,
    lx_word_key(child) AS key,
    nullif(trim(parent), '') AS parent,
    nullif(trim(words), '') AS words,
    nullif(trim(definition), '') AS definition,
    nullif(trim(pos), '') AS pos
FROM lx_rows;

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
