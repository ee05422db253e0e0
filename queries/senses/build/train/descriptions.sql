-- The content lemmas that describe each synset: (kind, row, term_id, count).
--   gloss: those of its lemmas, definition and examples; `row` is the synset's id
--   use: those of the sentences in which it was tagged
--   sentence: those of each such sentence, whose number is the `row`
--   meaning: those that can mean it, with their tag count plus one
WITH own AS (FROM lx_synsets WHERE lexicon_id = $lexicon_id),
texts (synset_id, text, weight) AS (
    SELECT synset_id, definition, 1 FROM own
    UNION ALL
    SELECT synset_id, example, 0.7 FROM lx_examples SEMI JOIN own USING (synset_id)
    UNION ALL
    SELECT synset_id, word, 1.5 FROM lx_senses WHERE lexicon_id = $lexicon_id
),
sentences AS (
    SELECT sentence, term_id, count(*) AS count
    FROM (SELECT sentence, unnest(lx_plain_words(word)) AS form FROM lx_examples_tagged) JOIN lx_terms USING (form)
    GROUP BY ALL
)
SELECT 'gloss' AS kind, synset_id AS row, term_id, sum(weight)::FLOAT AS count
FROM (SELECT synset_id, weight, unnest(lx_plain_words(text)) AS form FROM texts) JOIN lx_terms USING (form)
GROUP BY ALL
UNION ALL
SELECT 'use', synset_id, term_id, sum(count)::FLOAT
FROM (SELECT sentence, unnest(gold) AS synset_id FROM lx_examples_tagged) JOIN sentences USING (sentence)
GROUP BY ALL
UNION ALL
SELECT 'sentence', * FROM sentences
UNION ALL
SELECT 'meaning', synset_id, term_id, max(tag_count + 1)::FLOAT
FROM lx_senses JOIN (SELECT word, min(sense_id) AS term_id FROM lx_senses WHERE lexicon_id = $lexicon_id GROUP BY word) USING (word)
WHERE lexicon_id = $lexicon_id AND term_id IN (SELECT term_id FROM lx_terms)
GROUP BY synset_id, term_id;
