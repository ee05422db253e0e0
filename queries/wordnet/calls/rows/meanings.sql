-- The synsets of each form, in the order of word_synsets.
SELECT form, pos, synset_id
FROM lx_word_senses
WHERE lexicon_id = $lexicon_id
ORDER BY form, lx_sense_order(lx_word_senses);
