-- Stages a taxonomy from lx_facts(position, term, kind, value, detail), as loaders/wordnet/terms.py describes them.
-- Gives the number of parents that are no term, and the first. They become roots, so that their children stay siblings.
CREATE OR REPLACE TEMP TABLE lx_terms AS
SELECT
    term,
    min(position) AS position,
    arg_min(value, position) FILTER (kind = 'name') AS name,
    arg_min(value, position) FILTER (kind = 'definition') AS definition,
    coalesce(arg_min(value, position) FILTER (kind = 'pos'), 'n') AS pos,
    bool_or(kind IN ('label', 'synonym')) AS worded,
    true AS listed
FROM lx_facts
GROUP BY term;

-- A link may use a former id.
CREATE OR REPLACE TEMP TABLE lx_links AS
WITH former AS (
    SELECT value, min(term) AS target FROM lx_facts ANTI JOIN lx_terms ON lx_terms.term = value WHERE kind = 'alias' GROUP BY value
)
SELECT position, term, kind, coalesce(target, value) AS target, detail
FROM lx_facts
LEFT JOIN former USING (value)
WHERE kind NOT IN ('name', 'alias', 'definition', 'label', 'synonym', 'pos');

-- A term with no parent has those of an equivalent term.
INSERT INTO lx_links
WITH parents AS (FROM lx_links WHERE kind = 'hypernym'),
twins AS (SELECT unnest([term, target]) AS one, unnest([target, term]) AS other FROM lx_links WHERE kind = 'eq_synonym')
SELECT parents.* REPLACE (one AS term)
FROM twins
JOIN parents ON term = other
WHERE one NOT IN (SELECT term FROM parents) AND one IN (SELECT term FROM lx_terms) AND one <> target;

INSERT INTO lx_terms
SELECT target, (1::BIGINT << 60) + min(lx_links.position), target, NULL, arg_min(pos, lx_links.position), false, false
FROM lx_links
JOIN lx_terms USING (term)
WHERE kind = 'hypernym' AND target NOT IN (SELECT term FROM lx_terms)
GROUP BY target;

INSERT INTO lx_new_synsets BY NAME
SELECT row_number() OVER (ORDER BY position, term) AS position, term AS identifier, name, definition, pos FROM lx_terms;

INSERT INTO lx_new_aliases SELECT term, value FROM lx_facts WHERE kind = 'alias';

INSERT INTO lx_new_definitions BY NAME
SELECT min(position) AS position, term AS synset, 'Definition' AS kind, value AS definition
FROM lx_facts
WHERE lx_facts.kind = 'definition'
GROUP BY term, value;

INSERT INTO lx_new_synset_relations
SELECT position, term, kind, target, CASE WHEN detail IS NOT NULL THEN json_object('dc:type', detail) END FROM lx_links;

-- A word means first the terms that it labels, then those of which it is an exact synonym, then the rest.
-- A term with no words is its own word.
INSERT INTO lx_new_senses BY NAME
WITH words AS (
    SELECT position, term, value AS lemma, detail, (kind = 'synonym')::INTEGER + (detail IS NOT NULL)::INTEGER AS rank
    FROM lx_facts
    WHERE kind IN ('label', 'synonym')
    UNION ALL
    SELECT position, term, name, NULL, 0 FROM lx_terms WHERE NOT worded
)
SELECT
    min(position) AS position, lemma || '%' || term AS identifier, term AS synset, lemma,
    min(rank) AS sense_order, min(rank) AS member_order,
    CASE WHEN min(rank) = 2 THEN json_object('dc:type', min(detail)) END AS attributes
FROM words
WHERE trim(lemma) <> ''
GROUP BY term, lemma;

SELECT count(*), arg_min(term, position) FROM lx_terms WHERE NOT listed;
