-- Stores the staged profiles in one go. A model at a time would leave part-filled blocks to be rewritten.
DROP TABLE lx_placed_nodes;
DROP TABLE lx_shapes;
DROP TABLE lx_tops;
INSERT INTO lx_profiles FROM lx_new_profiles;
DROP TABLE lx_new_profiles;
