-- Makes lx_test: the rows of lx_events whose word the training sample has. Estimators differ arbitrarily in what
-- they give to unknown words, so those are left out. Returns the percentage that they were.
CREATE OR REPLACE TEMP TABLE lx_test AS FROM lx_events SEMI JOIN lx_words USING (word_id);

SELECT 100 * (1 - (SELECT sum(count) FROM lx_test) / sum(count)) FROM lx_events;
