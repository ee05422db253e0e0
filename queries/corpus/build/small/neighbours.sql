-- One row per corpus that should share its blocks with the one given, itself included. Small corpora are
-- grouped in order of id, about 10,000 distinct words to a group. A larger one fills blocks of its own.
WITH small AS (
    SELECT corpus_id, sum(types) OVER (ORDER BY corpus_id) // 10000 AS sharing
    FROM lx_corpora
    WHERE types < 5000 AND (tokens < 50000 OR sentences IS NULL)
)
SELECT corpus_id FROM small WHERE sharing = (SELECT sharing FROM small WHERE corpus_id = $corpus_id);
