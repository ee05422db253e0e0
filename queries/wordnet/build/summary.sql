-- The numbers of a lexicon's synsets, senses and synsets with ILI ids.
SELECT count(*), (SELECT count(*) FROM lx_senses WHERE lexicon_id = $lexicon_id), count(ili)
FROM lx_synsets
WHERE lexicon_id = $lexicon_id;
