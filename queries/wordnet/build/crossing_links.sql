-- How many taxonomy links of $lexicon_id there are, how many join two parts of speech, and the first of those.
SELECT
    count(*),
    count(*) FILTER (sources.pos <> targets.pos),
    min(concat_ws(' ', sources.name, relation, targets.name)) FILTER (sources.pos <> targets.pos)
FROM lx_synset_relations
JOIN lx_synsets AS sources ON sources.synset_id = source_id
JOIN lx_synsets AS targets ON targets.synset_id = target_id
WHERE sources.lexicon_id = $lexicon_id AND regexp_matches(relation, 'hyp(er|o)nym$');
