-- The counts of a corpus's words sum to its tokens, and there are as many words as it has types.
SELECT lx_corpora.name
FROM lx_corpora
LEFT JOIN lx_words ON lx_words.corpus_id = lx_corpora.corpus_id AND lx_words.word_id > 1
GROUP BY lx_corpora.name, lx_corpora.tokens, lx_corpora.types
HAVING coalesce(sum(lx_words.count), 0) <> lx_corpora.tokens OR count(lx_words.word_id) <> lx_corpora.types;
