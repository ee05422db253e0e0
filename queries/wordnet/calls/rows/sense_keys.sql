-- The senses of each sense key.
SELECT sense_key, synset_id, member_number
FROM lx_senses
WHERE lexicon_id = $lexicon_id AND sense_key IS NOT NULL
ORDER BY ALL;
