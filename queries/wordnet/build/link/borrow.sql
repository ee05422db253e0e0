-- Makes $lexicon_id use the nodes of $taxonomy_id that lenders.sql found, in place of those it had.
-- A lender that is $pinned is recorded, so that no later load changes it.
UPDATE lx_lexicons
SET taxonomy_id = $taxonomy_id, settings = json_merge_patch(settings, json_object('taxonomy', $pinned::VARCHAR))
WHERE lexicon_id = $lexicon_id;

UPDATE lx_synsets
SET node_id = (
    SELECT node_id FROM lx_loans WHERE taxonomy_id = $taxonomy_id AND lx_loans.synset_id = lx_synsets.synset_id
)
WHERE lexicon_id = $lexicon_id;

DELETE FROM lx_closure WHERE synset_id IN (SELECT synset_id FROM lx_synsets WHERE lexicon_id = $lexicon_id);
DELETE FROM lx_depths WHERE synset_id IN (SELECT synset_id FROM lx_synsets WHERE lexicon_id = $lexicon_id);
