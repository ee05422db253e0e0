-- The rows of a table, which the planner now takes to be lx_times as many. It hashes the side of a join that looks
-- smaller, and shares the other among the cores by row groups. Profiles fill only one or two, so hashing a batch
-- of pairs in their place would leave the work to one core. A few pairs still look few, and are hashed.
CREATE MACRO lx_overestimated(lx_batch, lx_times := 40) AS TABLE
SELECT lx_row.*
-- One row, from a filter that is guessed to keep a fifth.
FROM query_table(lx_batch) AS lx_row, (FROM range(5 * lx_times) AS lx_many (lx_n) WHERE lx_many.lx_n < 1)
-- No rows, but the product cannot be put off past a union.
UNION ALL
FROM query_table(lx_batch) WHERE false;
