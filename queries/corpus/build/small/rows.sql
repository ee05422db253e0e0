-- The rows that some corpora have in a table, in their order.
FROM query_table($table) WHERE corpus_id BETWEEN list_min($ids) AND list_max($ids) AND corpus_id IN $ids;
