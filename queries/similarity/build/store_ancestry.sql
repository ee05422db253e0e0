-- Stores the staged rows in one go. A model at a time would leave part-filled blocks to be rewritten.
DELETE FROM lx_ancestry WHERE model_id IN (SELECT DISTINCT model_id FROM lx_new_ancestry);
INSERT INTO lx_ancestry FROM lx_new_ancestry;
DROP TABLE lx_new_ancestry;
DROP TABLE lx_placed_nodes;
