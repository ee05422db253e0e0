-- Makes the table in which ready-made counts gather, starting with those that the corpus already has.
CREATE OR REPLACE TEMP TABLE lx_given_counts AS
SELECT string_split(ngram, ' ') AS words, count FROM ngrams WHERE corpus = $appended_to::VARCHAR;
