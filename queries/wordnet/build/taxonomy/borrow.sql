-- Makes the staged synsets stand for those with the same ids in the taxonomy that their source has just given.
UPDATE lx_new_synsets
SET node_id = lent.node_id
FROM (
    SELECT lx_synsets.identifier, arg_max(node_id, synset_id) AS node_id
    FROM lx_synsets
    JOIN lx_lexicons USING (lexicon_id)
    WHERE checksum = $checksum AND language = $language
    GROUP BY ALL
) AS lent
WHERE lent.identifier = lx_new_synsets.identifier;
