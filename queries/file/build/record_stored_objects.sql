-- Replaces the record of which views and macros are lexdb's.
DELETE FROM lx_stored;
INSERT INTO lx_stored SELECT unnest($names), unnest($kinds), unnest($checksums);
