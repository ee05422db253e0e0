-- Makes lx_test: the rows of lx_events whose word the training sample has. Estimators differ arbitrarily in
-- what they give to unknown words, so those are left out.
CREATE OR REPLACE TEMP TABLE lx_test AS FROM lx_events SEMI JOIN lx_words USING (word_id);
