-- Makes two sentences of each in the sample, its odd words and its even ones. Their bigrams are the sample's
-- distance-2 bigrams.
CREATE OR REPLACE TEMP TABLE lx_sentences AS
SELECT * REPLACE (tokens[start:len(tokens):2] AS tokens) FROM lx_sentences, (VALUES (1), (2)) AS starts(start)
WHERE len(tokens) >= start;
