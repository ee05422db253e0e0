-- Each pair is of two known words, the lower id first, and is in no more sentences than either is.
SELECT pairs.corpus_id, pairs.word1_id, pairs.word2_id
FROM lx_word_pairs AS pairs
LEFT JOIN lx_words AS first ON first.corpus_id = pairs.corpus_id AND first.word_id = pairs.word1_id
LEFT JOIN lx_words AS second ON second.corpus_id = pairs.corpus_id AND second.word_id = pairs.word2_id
WHERE (first.word_id < second.word_id AND pairs.count BETWEEN 1 AND least(first.sentences, second.sentences))
    IS NOT true;
