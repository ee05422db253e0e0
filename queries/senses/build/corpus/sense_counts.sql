-- How often a tagged corpus has each sense: (key, count, lexicon_id), the key being the sense's id in its source. Every
-- tag counts, whatever its confidence, since a floor would favour the senses that are easy to tell.
SELECT sense.identifier AS key, sum(form.count)::BIGINT AS count, lx_lexicon_id AS lexicon_id
FROM lx_sensed_corpus($corpus::VARCHAR)
JOIN lx_corpus_forms AS form ON form.corpus_id = lx_corpus_id AND form.span > 0
JOIN lx_synsets AS synset ON synset.lexicon_id = lx_lexicon_id AND synset.name = form.synset
JOIN lx_senses AS sense ON sense.synset_id = synset.synset_id AND sense.word = lx_word_key(form.lemma)
GROUP BY sense.sense_id, sense.identifier, lx_lexicon_id;
