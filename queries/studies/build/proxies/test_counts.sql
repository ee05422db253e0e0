-- One row per word of the sample: (word_id, count).
SELECT near_id AS word_id, count(*) AS count FROM lx_sample_events GROUP BY ALL;
