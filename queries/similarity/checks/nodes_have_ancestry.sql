-- Each node has its list of ancestors under each IC model of its taxonomy.
SELECT lx_ic.model_id, lx_ic.synset_id
FROM lx_ic
ANTI JOIN lx_ancestry ON lx_ic.model_id = lx_ancestry.model_id AND lx_ic.synset_id = lx_ancestry.node_id;
