-- Stages lx_own_counts from lx_given(key, count), where a key is anything that finds a synset of lexicon $lexicon_id.
-- Gives the number of keys that find no node, the commonest of them, and their share of all the counts.
CREATE OR REPLACE TEMP TABLE lx_own_counts AS
WITH named AS (
    SELECT key, count, find_synset(key, lexicon := $lexicon) AS name FROM lx_given
)
SELECT key, count, node_id
FROM named
LEFT JOIN (SELECT name, node_id FROM lx_synsets WHERE lexicon_id = $lexicon_id) USING (name);

SELECT count(*), arg_max(key, count), coalesce(sum(count) / (SELECT sum(count) FROM lx_own_counts), 0)
FROM lx_own_counts
WHERE node_id IS NULL;
