-- One row per pair of synsets, one from each of two lexicons (by id), that share sense keys, keeping for each
-- source the target that shares most. When a synset was split evenly, its first lemma decides.
CREATE MACRO lx_same_keys(lx_source, lx_target) AS TABLE
SELECT lx_from.synset_id AS source_id, lx_to.synset_id AS target_id
FROM lx_senses AS lx_from
JOIN lx_senses AS lx_to USING (sense_key)
WHERE lx_from.lexicon_id = lx_source AND lx_to.lexicon_id = lx_target
GROUP BY lx_from.synset_id, lx_to.synset_id
QUALIFY row_number() OVER (
    PARTITION BY lx_from.synset_id ORDER BY count(*) DESC, min(lx_from.member_number), lx_to.synset_id
) = 1;

-- One row per synset of one lexicon and its counterpart in another (both by id), by the surest evidence
-- that it has: a shared node, else a shared ILI id, else the sense keys of the synsets or of their nodes.
CREATE MACRO lx_synset_mapping(lx_source, lx_target) AS TABLE
WITH lx_sources AS (
    SELECT synset_id, node_id FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_source
),
lx_targets AS (
    SELECT synset_id, node_id FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_target
),
lx_candidates (source_id, target_id, doubt) AS (
    SELECT lx_sources.synset_id, lx_targets.synset_id, 1 FROM lx_sources JOIN lx_targets USING (node_id)
    UNION
    SELECT lx_sources.synset_id, lx_targets.synset_id, 2
    FROM lx_sources
    JOIN lx_ilis AS lx_from ON lx_from.synset_id = lx_sources.synset_id
    JOIN lx_ilis AS lx_to ON lx_to.ili = lx_from.ili
    JOIN lx_targets ON lx_targets.synset_id = lx_to.synset_id
    UNION
    SELECT source_id, target_id, 3 FROM lx_same_keys(lx_source, lx_target)
    UNION
    SELECT lx_sources.synset_id, lx_targets.synset_id, 4
    FROM lx_same_keys(
        (SELECT taxonomy_id FROM lx_lexicons WHERE lx_lexicons.lexicon_id = lx_source),
        (SELECT taxonomy_id FROM lx_lexicons WHERE lx_lexicons.lexicon_id = lx_target)
    ) AS lx_keyed
    JOIN lx_sources ON lx_sources.node_id = lx_keyed.source_id
    JOIN lx_targets ON lx_targets.node_id = lx_keyed.target_id
)
SELECT source_id, target_id, ['taxonomy', 'ili', 'sense_key', 'sense_key'][doubt] AS via
FROM lx_candidates
QUALIFY doubt = min(doubt) OVER (PARTITION BY source_id);

-- One row per synset of the lexicon `source` and its counterpart in `target`: (synset, mapped, via).
-- `via` is taxonomy, ili or sense_key. Synsets with no counterpart are left out.
-- Example: FROM synset_mapping('wordnet', 'wordnet') WHERE synset = 'dog.n.01'
CREATE MACRO synset_mapping(source, target) AS TABLE
SELECT lx_old.name AS synset, lx_new.name AS mapped, lx_map.via
FROM lx_synset_mapping(lx_lexicon_id(source), lx_lexicon_id(target)) AS lx_map
JOIN lx_synsets AS lx_old ON lx_old.synset_id = lx_map.source_id
JOIN lx_synsets AS lx_new ON lx_new.synset_id = lx_map.target_id
ORDER BY lx_map.source_id, lx_map.target_id;
