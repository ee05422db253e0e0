-- A sense key as it is stored.
SELECT lx_sense_key($key);
