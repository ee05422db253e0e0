-- The names of the synsets $synset_ids, in that order.
SELECT name FROM lx_synsets WHERE synset_id IN $synset_ids ORDER BY list_position($synset_ids, synset_id);
