-- The keys from $low to $high that are no form themselves, but find one.
SELECT loose_key FROM lx_spellings WHERE lexicon_id = $lexicon_id AND loose_key BETWEEN $low AND $high
EXCEPT
SELECT form FROM lx_forms WHERE lexicon_id = $lexicon_id AND form BETWEEN $low AND $high
ORDER BY loose_key;
