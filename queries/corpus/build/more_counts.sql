-- Adds files of finished counts to those that a corpus has. One scan finds the rows that are there already.
CREATE OR REPLACE TEMP TABLE lx_more AS
SELECT n, word1_id, word2_id, word3_id, word4_id, word5_id, count FROM read_parquet($ngrams, hive_partitioning = false);

CREATE OR REPLACE TEMP TABLE lx_found AS
SELECT stored.rowid AS stored_row, more.rowid AS more_row, stored.count + more.count AS count
FROM lx_ngrams AS stored
JOIN lx_more AS more
    ON stored.word1_id = more.word1_id AND stored.word2_id = more.word2_id
    AND stored.word3_id IS NOT DISTINCT FROM more.word3_id
    AND ($order = 3 OR stored.word4_id IS NOT DISTINCT FROM more.word4_id AND stored.word5_id IS NOT DISTINCT FROM more.word5_id)
WHERE stored.corpus_id = $corpus_id;

UPDATE lx_ngrams SET count = lx_found.count FROM lx_found WHERE lx_ngrams.rowid = stored_row;

INSERT INTO lx_ngrams
SELECT $corpus_id, * FROM lx_more ANTI JOIN lx_found ON lx_more.rowid = more_row ORDER BY lx_more.rowid;

CREATE OR REPLACE TEMP TABLE lx_more AS
SELECT word1_id, word2_id, count FROM read_parquet($pairs, hive_partitioning = false);

CREATE OR REPLACE TEMP TABLE lx_found AS
SELECT stored.rowid AS stored_row, more.rowid AS more_row, stored.count + more.count AS count
FROM lx_word_pairs AS stored JOIN lx_more AS more USING (word1_id, word2_id)
WHERE stored.corpus_id = $corpus_id;

UPDATE lx_word_pairs SET count = lx_found.count FROM lx_found WHERE lx_word_pairs.rowid = stored_row;

INSERT INTO lx_word_pairs
SELECT $corpus_id, * FROM lx_more ANTI JOIN lx_found ON lx_more.rowid = more_row ORDER BY lx_more.rowid;
