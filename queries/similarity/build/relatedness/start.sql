-- One row per feature of each new portrait, until they are stored.
CREATE OR REPLACE TEMP TABLE lx_kept (portrait_id INTEGER, feature_id INTEGER, trait INTEGER);
