-- One row per synset in the table named `asked`, which has source_id and lx_target, and its counterpart in the
-- lexicon with that id: (source_id, target_id, via). Only the surest evidence that it has counts: a shared node,
-- else a shared ILI id, else the sense keys of the synset, else those of its node.
CREATE MACRO lx_counterparts(asked) AS TABLE
WITH lx_sources AS (
    SELECT lx_row.source_id, lx_synsets.node_id, lx_target, lx_lexicons.taxonomy_id
    FROM query_table(asked) AS lx_row
    JOIN lx_synsets ON lx_synsets.synset_id = lx_row.source_id
    JOIN lx_lexicons ON lx_lexicons.lexicon_id = lx_target
),
-- The synset that shares most keys. When one was split evenly, its first lemma decides.
lx_keyed AS (
    SELECT lx_way.source_id, lx_target, lx_way.doubt, lx_to.synset_id
    FROM (
        SELECT
            source_id, lx_target, unnest([3, 4]) AS doubt,
            unnest([source_id, node_id]) AS synset_id, unnest([lx_target, taxonomy_id]) AS lexicon_id
        FROM lx_sources
    ) AS lx_way
    JOIN lx_senses AS lx_from ON lx_from.synset_id = lx_way.synset_id
    JOIN lx_senses AS lx_to ON lx_to.sense_key = lx_from.sense_key AND lx_to.lexicon_id = lx_way.lexicon_id
    GROUP BY lx_way.source_id, lx_target, lx_way.doubt, lx_to.synset_id
    QUALIFY row_number() OVER (
        PARTITION BY lx_way.source_id, lx_way.doubt ORDER BY count(*) DESC, min(lx_from.member_number), lx_to.synset_id
    ) = 1
),
lx_candidates (source_id, target_id, doubt) AS (
    SELECT source_id, lx_to.synset_id, 1
    FROM lx_sources JOIN lx_synsets AS lx_to ON lx_to.node_id = lx_sources.node_id AND lx_to.lexicon_id = lx_target
    UNION
    SELECT source_id, lx_to.synset_id, 2
    FROM lx_sources
    JOIN lx_ilis AS lx_from ON lx_from.synset_id = source_id
    JOIN lx_ilis AS lx_same ON lx_same.ili = lx_from.ili
    JOIN lx_synsets AS lx_to ON lx_to.synset_id = lx_same.synset_id AND lx_to.lexicon_id = lx_target
    UNION
    SELECT source_id, synset_id, 3 FROM lx_keyed WHERE doubt = 3
    UNION
    SELECT source_id, lx_to.synset_id, 4
    FROM lx_keyed JOIN lx_synsets AS lx_to ON lx_to.node_id = lx_keyed.synset_id AND lx_to.lexicon_id = lx_target
    WHERE doubt = 4
)
SELECT source_id, target_id, ['taxonomy', 'ili', 'sense_key', 'sense_key'][doubt] AS via
FROM lx_candidates
QUALIFY doubt = min(doubt) OVER (PARTITION BY source_id);

-- lx_counterparts for every synset of one lexicon in another, both by id.
CREATE MACRO lx_synset_mapping(lx_source_id, lx_target_id) AS TABLE
WITH lx_every AS (
    SELECT lx_synsets.synset_id AS source_id, lx_args.lx_target
    FROM (VALUES (lx_source_id, lx_target_id)) AS lx_args (lx_source, lx_target)
    JOIN lx_synsets ON lx_synsets.lexicon_id = lx_args.lx_source
)
FROM lx_counterparts('lx_every');

-- One row per synset of the lexicon `source` and its counterpart in `target`: (synset, mapped, via).
-- `via` is taxonomy, ili or sense_key. Synsets with no counterpart are left out.
-- Example: FROM synset_mapping('wordnet', 'wordnet') WHERE synset = 'dog.n.01'
CREATE MACRO synset_mapping(source, target) AS TABLE
SELECT lx_old.name AS synset, lx_new.name AS mapped, lx_map.via
FROM lx_synset_mapping(lx_lexicon_id(source), lx_lexicon_id(target)) AS lx_map
JOIN lx_synsets AS lx_old ON lx_old.synset_id = lx_map.source_id
JOIN lx_synsets AS lx_new ON lx_new.synset_id = lx_map.target_id
ORDER BY lx_map.source_id, lx_map.target_id;
