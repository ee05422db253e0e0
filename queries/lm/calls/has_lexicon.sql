-- Whether the file has any lexicon.
SELECT count(*) > 0 FROM lx_lexicons;
