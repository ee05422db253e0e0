-- Numbers the words of all pieces, most frequent first, and writes each piece's way to those numbers.
CREATE OR REPLACE TEMP TABLE lx_vocabulary AS
SELECT (1 + row_number() OVER (ORDER BY sum(count) DESC, word))::INTEGER AS word_id, word, sum(count)::BIGINT AS count
FROM read_parquet($words, hive_partitioning = false)
GROUP BY word;

COPY (
    SELECT pieces.piece, pieces.local_id, lx_vocabulary.word_id
    FROM read_parquet($words, hive_partitioning = false) AS pieces
    JOIN lx_vocabulary USING (word)
    ORDER BY pieces.piece
) TO $target (FORMAT parquet);

SELECT count(*) + 2 FROM lx_vocabulary;
