-- Fills lx_counted_senses for one set of frequencies, replacing any rows that it had.
DELETE FROM lx_counted_senses WHERE counts_id = $counts_id;

INSERT INTO lx_counted_senses
SELECT $counts_id, * FROM lx_weigh_senses($lexicon_id, $counts_id) ORDER BY form, pos, rank;
