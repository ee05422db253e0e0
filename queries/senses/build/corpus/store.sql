-- Replaces the corpus's forms and tokens by lx_new_forms and lx_retagged. Returns how many tokens begin a sense.
DELETE FROM lx_corpus_forms WHERE corpus_id = $corpus_id;

INSERT INTO lx_corpus_forms BY NAME
SELECT new_id AS form_id, * EXCLUDE (new_id, form_id, count), sum(count) AS count
FROM lx_new_forms
GROUP BY ALL
ORDER BY new_id;

DELETE FROM lx_tokens WHERE corpus_id = $corpus_id;

INSERT INTO lx_tokens BY NAME SELECT $corpus_id AS corpus_id, * FROM lx_retagged ORDER BY position;

UPDATE lx_corpora
SET
    sense_lexicon = (SELECT name FROM lx_lexicons WHERE lexicon_id = $lexicon_id),
    layers = [
        layer FOR layer IN ['written', 'lemma', 'pos', 'tag', 'synset'] IF layer <> 'tag' OR list_contains(layers, 'tag')
    ]
WHERE corpus_id = $corpus_id;

SELECT coalesce(sum(count), 0) FROM lx_new_forms WHERE synset IS NOT NULL AND span > 0;
