-- One row per kind of staged row: how many there are, how many refer to something that the lexicon lacks, and the
-- first of those.
WITH ids AS (
    SELECT identifier FROM lx_new_synsets
    UNION
    SELECT identifier FROM lx_new_senses WHERE synset IN (SELECT identifier FROM lx_new_synsets)
),
staged (kind, example, target) AS (
    SELECT 'senses', concat(lemma, ' in ', synset), synset FROM lx_new_senses
    UNION ALL
    SELECT
        CASE WHEN regexp_matches(relation, 'hyp(er|o)nym$') THEN 'taxonomy links' ELSE 'other links' END,
        concat_ws(' ', source, relation, target), target
    FROM lx_new_synset_relations
    UNION ALL
    SELECT 'links between senses', concat_ws(' ', source, relation, target), target FROM lx_new_sense_relations
)
SELECT kind, count(*), count(*) - count(identifier), min(example) FILTER (identifier IS NULL)
FROM staged
LEFT JOIN ids ON identifier = target
GROUP BY kind
ORDER BY kind DESC;
