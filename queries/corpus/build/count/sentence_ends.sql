-- One row per two neighbouring chunks, in order: whether a sentence ends between them.
SELECT lx_ends_sentence(chunk, following, $language::VARCHAR) AS ends FROM lx_neighbours;
