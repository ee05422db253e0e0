-- The lemma, pos, synset and confidence of each row of lx_given (place, document, sentence, word, lemma, pos), in order.
-- A sentence's rows need not be together. A blank, or CoNLL-U's underscore, gives no lemma or tag.
WITH tokens AS MATERIALIZED (
    SELECT
        place, row_number() OVER (ORDER BY document, sentence, place) AS id,
        dense_rank() OVER (ORDER BY document) AS document, dense_rank() OVER (ORDER BY document, sentence) AS sentence,
        word, nullif(nullif(lemma, ''), '_') AS lemma, lx_universal_tag(nullif(nullif(pos, ''), '_')) AS pos,
        lx_tagger_id($lexicon::VARCHAR) AS lexicon_id
    FROM lx_given
    WHERE word IS NOT NULL
)
SELECT tagged.lemma, tagged.pos, synset, confidence
FROM (SELECT place FROM lx_given) LEFT JOIN (SELECT place, id FROM tokens) USING (place) LEFT JOIN lx_tag('tokens') AS tagged USING (id)
ORDER BY place;
