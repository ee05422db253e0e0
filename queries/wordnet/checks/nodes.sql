-- A synset's node is in the taxonomy that its lexicon uses.
SELECT own.synset_id, own.node_id
FROM lx_synsets AS own
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_synsets AS nodes ON nodes.synset_id = own.node_id
WHERE nodes.lexicon_id <> taxonomy_id;
