-- The sentences of a text, as a corpus would have them.
SELECT corpus_tokens($text, corpus := $corpus);
