-- The id for a corpus of this name. One that is replaced keeps its place, and so stays the default.
SELECT coalesce(min(corpus_id) FILTER (name = $name), max(corpus_id) + 1, 1) FROM lx_corpora;
