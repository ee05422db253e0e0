-- The synsets of each ILI id.
SELECT lx_ilis.ili, synset_id
FROM lx_ilis
JOIN lx_synsets USING (synset_id)
WHERE lexicon_id = $lexicon_id
ORDER BY ALL;
