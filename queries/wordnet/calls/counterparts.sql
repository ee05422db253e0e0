-- One row per synset of $source_id and its counterpart in $target_id.
SELECT source_id, target_id FROM lx_synset_mapping($source_id, $target_id) ORDER BY ALL;
