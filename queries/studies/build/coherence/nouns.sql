-- Makes lx_study_nouns, the corpus's nouns with the number of sentences that hold each. Returns how often the
-- pair of them that ranks $least_pairs would meet by chance.
CREATE TEMP TABLE lx_study_nouns AS
SELECT word_id, noun.word, form, sentences
FROM lx_proxy_nouns($corpus_id, lx_lexicon_id($lexicon)) AS noun JOIN lx_words USING (word_id)
WHERE corpus_id = $corpus_id;

WITH commonest AS (FROM lx_study_nouns ORDER BY sentences DESC LIMIT $least_pairs + 1)
SELECT one.sentences * two.sentences / $sentences AS expected
FROM commonest AS one JOIN commonest AS two ON one.word_id < two.word_id
ORDER BY expected DESC
LIMIT 1 OFFSET $least_pairs - 1;
