-- The pronunciations of each sense's lemma.
SELECT sense_id, text
FROM lx_senses
JOIN lx_form_notes USING (entry_id)
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
    AND form_number = 0 AND kind = 'Pronunciation'
ORDER BY sense_id, position;
