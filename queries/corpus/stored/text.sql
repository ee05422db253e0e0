-- The rows of `documents`, with their ids.
--   corpus_id: The corpus's id.
--   document_id: The document's id.
--   corpus: The corpus.
--   document: Its name: its file, and its place there if the file holds several.
--   words: How many running words.
--   meta: Its metadata, as text: meta['year']. Several values of one key have commas between.
--   opening: The white space before its first token.
CREATE VIEW lx_described_documents AS
WITH lx_values AS (
    SELECT corpus_id, document_id, key, string_agg(value, ',' ORDER BY value) AS value FROM lx_document_meta GROUP BY ALL
),
lx_maps AS (
    SELECT corpus_id, document_id, map_from_entries(list_sort(list((key, value)))) AS meta FROM lx_values GROUP BY ALL
)
SELECT
    corpus_id, document_id, lx_corpora.name AS corpus, lx_documents.name AS document, lx_documents.words,
    coalesce(meta, MAP {}) AS meta, opening
FROM lx_documents
JOIN lx_corpora USING (corpus_id)
LEFT JOIN lx_maps USING (corpus_id, document_id);

-- One row per document of each corpus.
--   corpus: The corpus.
--   document: Its name: its file, and its place there if the file holds several.
--   words: How many running words.
--   meta: Its metadata, as text: meta['year']. Several values of one key have commas between.
CREATE VIEW documents AS
SELECT corpus, document, words, meta FROM lx_described_documents ORDER BY corpus_id, document_id;

-- The rows of `tokens`, with their documents' ids.
--   corpus_id: The corpus's id.
--   document_id: The document's id.
--   corpus: The corpus.
--   document: Its document.
--   sentence: Its sentence's number in the corpus, from 0.
--   position: Its place in the corpus, from 0.
--   word: The token, in the text's own spelling.
--   lemma: Its lemma, if the source or a tagger gave one.
--   pos: Its part of speech, as a Universal tag.
--   tag: The source's own tag.
--   synset: Its sense, if the corpus is tagged.
--   confidence: How sure the tagger is of that sense, from 0 to 1.
--   text: Its characters and the space around them. Joined in order, these are the document's text.
CREATE VIEW lx_described_tokens AS
WITH lx_shown AS (
    SELECT
        corpus_id, form_id, lemma, pos, tag, synset, written || space AS text,
        CASE WHEN replace(lx_plain_spelling(written), ' ', '_') = word THEN written ELSE word END AS word
    FROM lx_corpus_forms
)
SELECT
    corpus_id, document_id,
    lx_corpora.name AS corpus, lx_documents.name AS document, sentence_id AS sentence, position,
    word, lemma, pos, tag, synset, confidence / 100 AS confidence,
    CASE WHEN position = first_position THEN opening || text ELSE text END AS text
FROM lx_tokens
JOIN lx_shown USING (corpus_id, form_id)
JOIN lx_documents USING (corpus_id, document_id)
JOIN lx_corpora USING (corpus_id);

-- One row per token of each corpus, punctuation included. Order by position to read them.
--   corpus: The corpus.
--   document: Its document.
--   sentence: Its sentence's number in the corpus, from 0.
--   position: Its place in the corpus, from 0.
--   word: The token, in the text's own spelling.
--   lemma: Its lemma, if the source or a tagger gave one.
--   pos: Its part of speech, as a Universal tag.
--   tag: The source's own tag.
--   synset: Its sense, if the corpus is tagged.
--   confidence: How sure the tagger is of that sense, from 0 to 1.
--   text: Its characters and the space around them. Joined in order, these are the document's text.
CREATE VIEW tokens AS SELECT * EXCLUDE (corpus_id, document_id) FROM lx_described_tokens;
