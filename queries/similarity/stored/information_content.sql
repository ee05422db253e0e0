-- One row per IC model and synset of its taxonomy.
--   lexicon: The lexicon that owns the taxonomy.
--   model: The model's name, as given to `ic`.
--   synset: The synset's name.
--   ic: -ln of its probability, or an intrinsic model's value; NULL if its count is zero.
--   count: Its count with that of all below it; NULL in an intrinsic model.
CREATE VIEW information_content AS
SELECT lx_lexicons.name AS lexicon, lx_ic_models.name AS model, lx_synsets.name AS synset, lx_ic.ic, lx_ic.count
FROM lx_ic
INNER JOIN lx_ic_models ON lx_ic.model_id = lx_ic_models.model_id
INNER JOIN lx_lexicons ON lx_ic_models.lexicon_id = lx_lexicons.lexicon_id
INNER JOIN lx_synsets ON lx_ic.synset_id = lx_synsets.synset_id;

-- One row per node of a taxonomy and ancestor, as the measures see them: verbs hang under one virtual root.
--   node_id: The node.
--   ancestor_id: The ancestor; minus the lexicon's id for its virtual root.
--   distance: The fewest links up to it.
CREATE VIEW lx_rooted_closure AS
SELECT synset_id AS node_id, ancestor_id, distance FROM lx_closure
UNION ALL
SELECT lx_synsets.synset_id, -lx_synsets.lexicon_id, (lx_depths.min_depth + 1)::SMALLINT
FROM lx_synsets
INNER JOIN lx_depths ON lx_synsets.synset_id = lx_depths.synset_id
WHERE lx_synsets.pos = 'v';

-- One row per node of a taxonomy, the virtual root of verbs included.
--   node_id: The node.
--   lexicon_id: The lexicon that owns the taxonomy.
--   pos: Its part of speech.
--   depth: The nodes on its longest path to a root.
CREATE VIEW lx_rooted_nodes AS
SELECT
    lx_synsets.synset_id AS node_id,
    lx_synsets.lexicon_id,
    lx_synsets.pos,
    (lx_depths.max_depth + CASE lx_synsets.pos WHEN 'v' THEN 2 ELSE 1 END)::SMALLINT AS depth
FROM lx_synsets
INNER JOIN lx_depths ON lx_synsets.synset_id = lx_depths.synset_id
UNION ALL
SELECT -lexicon_id, lexicon_id, 'v', 1::SMALLINT FROM lx_lexicons;
