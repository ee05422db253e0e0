-- The part of a corpus that a sentence is in, for splitting it: its document, or, in a corpus of fewer than
-- 20 documents, one of 200 runs of consecutive sentences. `sentence` and `corpus` are their rows.
CREATE MACRO lx_part(sentence, corpus) AS
    CASE
        WHEN corpus.documents >= 20 THEN sentence.document_id
        ELSE sentence.sentence_id::BIGINT * 200 // corpus.sentences
    END;

-- A place in a random order, the same for the same seed and item on every machine.
CREATE MACRO lx_shuffled(seed, item) AS md5_number_lower(concat(seed, ' ', item::VARCHAR)) / 2 ** 64;
