-- Records a corpus whose words are in place, and its files, and gives its numbers of tokens and types.
INSERT INTO lx_corpus_files SELECT $corpus_id, name, checksum FROM lx_files_read EXCEPT FROM lx_corpus_files;

DELETE FROM lx_corpora WHERE corpus_id = $corpus_id;

INSERT INTO lx_corpora BY NAME
SELECT
    $corpus_id AS corpus_id, $name AS name, $source AS source, $settings AS settings, $licence AS licence,
    (
        SELECT sha256(string_agg(checksum, '' ORDER BY checksum))
        FROM lx_corpus_files WHERE corpus_id = $corpus_id
    ) AS checksum,
    $tokenized AS tokenized, $fold_case AS fold_case, $punctuation AS punctuation,
    $lemmatize AS lemmatize, $phrases AS phrases, $order AS ngram_order, $language AS language,
    $sense_lexicon AS sense_lexicon,
    (
        SELECT list_filter([
            any_value('written') FILTER ($language IS NOT NULL), any_value('lemma') FILTER (lemma IS NOT NULL),
            any_value('pos') FILTER (pos IS NOT NULL), any_value('tag') FILTER (tag IS NOT NULL),
            any_value('synset') FILTER ($sense_lexicon IS NOT NULL)
        ], lambda layer: layer IS NOT NULL)
        FROM lx_corpus_forms WHERE corpus_id = $corpus_id
    ) AS layers,
    (SELECT nullif(count(*), 0) FROM lx_documents WHERE corpus_id = $corpus_id) AS documents,
    (SELECT sentences FROM lx_words WHERE corpus_id = $corpus_id AND word_id = 0) AS sentences,
    sum(count) AS tokens,
    count(*) AS types
FROM lx_words
WHERE corpus_id = $corpus_id AND word_id > 1
RETURNING tokens, types;
