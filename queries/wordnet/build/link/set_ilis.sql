-- Gives the synsets of lx_found the ILI ids that lx_map has for their offsets, in place of any that they had.
-- Synsets that borrow those nodes and have no id take them too. Gives the number of synsets in lx_found.
CREATE OR REPLACE TEMP TABLE lx_given_ilis AS
WITH given AS (
    SELECT DISTINCT synset_id, ili FROM lx_map JOIN lx_found USING (pos, byte_offset)
)
FROM given
UNION
SELECT lx_synsets.synset_id, given.ili
FROM lx_synsets
JOIN given ON given.synset_id = node_id
WHERE lx_synsets.ili IS NULL;

DELETE FROM lx_ilis WHERE synset_id IN (SELECT synset_id FROM lx_given_ilis);
INSERT INTO lx_ilis FROM lx_given_ilis ORDER BY ALL;

UPDATE lx_synsets
SET ili = firsts.ili
FROM (SELECT synset_id, min((length(ili), ili))[2] AS ili FROM lx_given_ilis GROUP BY ALL) AS firsts
WHERE firsts.synset_id = lx_synsets.synset_id;

UPDATE lx_lexicons
SET settings = json_merge_patch(settings, json_object('ili', $source, 'ili_checksum', $checksum))
WHERE lexicon_id = $lexicon_id;

SELECT count(DISTINCT synset_id) FROM lx_found;
