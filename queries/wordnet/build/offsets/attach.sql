-- Makes each staged synset stand for the one that lx_found(pos, byte_offset, synset_id) gives, and drops
-- those that it lacks. The first to stand for a synset takes its name.
CREATE OR REPLACE TEMP TABLE lx_new_synsets AS
SELECT staged.* REPLACE (
    lent.node_id AS node_id,
    CASE WHEN lent.satellite THEN 's' ELSE lent.pos END AS pos,
    CASE WHEN position = min(position) OVER (PARTITION BY synset_id) THEN lent.name ELSE staged.identifier END AS name,
    lent.ili AS ili,
    lent.lexfile AS lexfile
)
FROM lx_new_synsets AS staged
JOIN lx_found USING (pos, byte_offset)
JOIN lx_synsets AS lent USING (synset_id);
