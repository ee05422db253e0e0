-- One row per view or macro that lexdb has installed.
SELECT name, kind, checksum FROM lx_stored;
