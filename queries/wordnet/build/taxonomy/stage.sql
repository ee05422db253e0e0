-- Stages a user's taxonomy from lx_nodes. Gives the number of parents that have no row, and the first.

-- A parent cell that is no node's name may list several, or stand for none.
CREATE OR REPLACE TEMP TABLE lx_edges AS
WITH cells AS (
    SELECT line, key, parent, lx_word_key(parent) IN (SELECT key FROM lx_nodes) AS known
    FROM lx_nodes
    WHERE parent IS NOT NULL
),
listed AS (
    SELECT line, key, parent FROM cells WHERE known
    UNION ALL
    SELECT line, key, trim(unnest(string_split(replace(parent, '|', ';'), ';')))
    FROM cells
    WHERE NOT known AND lower(parent) NOT IN ('-', 'na', 'n/a', 'nan', 'none', 'null', '\n')
)
SELECT line, key, parent, lx_word_key(parent) AS parent_key FROM listed WHERE parent <> '';

CREATE OR REPLACE TEMP TABLE lx_unlisted AS
SELECT parent_key AS key, min(line) AS line, min(parent) AS child
FROM lx_edges
ANTI JOIN lx_nodes ON lx_nodes.key = parent_key
GROUP BY ALL;

-- A parent with no row has the part of speech of a child, and sorts after the nodes that have rows.
INSERT INTO lx_new_synsets BY NAME
SELECT
    min(line) AS position, key AS identifier, child AS name, arg_min(definition, line) AS definition,
    coalesce(arg_min(lx_pos_letter(pos), line), 'n') AS pos
FROM lx_nodes
GROUP BY ALL
UNION ALL
SELECT
    (1::BIGINT << 40) + row_number() OVER (ORDER BY line, lx_unlisted.key), lx_unlisted.key, lx_unlisted.child, NULL,
    coalesce(lx_pos_letter(pos), 'n')
FROM lx_unlisted
JOIN lx_nodes USING (line);

INSERT INTO lx_new_synset_relations BY NAME
SELECT line AS position, key AS source, 'hypernym' AS relation, parent_key AS target FROM lx_edges;

-- Commas separate words only in a table that uses neither ; nor |. A node with no words is its own word.
INSERT INTO lx_new_senses BY NAME
WITH separator AS (
    SELECT CASE WHEN bool_or(regexp_matches(words, '[;|]')) THEN '|' ELSE ',' END AS mark FROM lx_nodes
),
split AS (
    SELECT line, key, string_split(replace(words, mark, ';'), ';') AS lemmas FROM lx_nodes, separator
),
given AS (
    SELECT key, trim(unnest(lemmas)) AS lemma, (line << 20) + generate_subscripts(lemmas, 1) AS position FROM split
),
lemmas AS (
    SELECT key, lemma, min(position) AS position FROM given WHERE lemma <> '' GROUP BY ALL
)
SELECT position, lemma || '%' || key AS identifier, key AS synset, lemma FROM lemmas
UNION ALL
SELECT position << 20, name || '%' || identifier, identifier, name
FROM lx_new_synsets
ANTI JOIN lemmas ON key = identifier;

SELECT count(*), arg_min(child, line) FROM lx_unlisted;
