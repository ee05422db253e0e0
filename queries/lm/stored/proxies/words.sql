-- One row per noun of a corpus: (word_id, word, count, form, inflected), `form` being the one that it finds.
CREATE MACRO lx_proxy_nouns(in_corpus, in_lexicon) AS TABLE
WITH lx_counted AS (
    SELECT lx_word.word_id, lx_word.word AS lx_text, lx_word.count, lx_ids.lx_lexicon_id
    FROM (VALUES (in_corpus, in_lexicon)) AS lx_ids (lx_corpus, lx_lexicon_id)
    JOIN lx_words AS lx_word ON lx_word.corpus_id = lx_ids.lx_corpus
)
SELECT
    lx_word.word_id, lx_word.lx_text AS word, lx_word.count, lx_form.form,
    arg_min(lx_form.base, lx_form.rank) <> lx_form.form AS inflected
FROM lx_forms_found('lx_counted') AS lx_word
JOIN lx_forms AS lx_form ON lx_form.form_id = lx_word.lx_form_id AND lx_form.pos = 'n'
JOIN lx_nouns AS lx_noun ON lx_noun.lexicon_id = lx_form.lexicon_id AND lx_noun.form = lx_form.form
GROUP BY lx_word.word_id, lx_word.lx_text, lx_word.count, lx_form.form;

-- One row per `form` of the table named `nouns`: (form, branch), the lexicographer file of its likeliest noun
-- sense.
CREATE MACRO lx_proxy_branches(nouns, in_lexicon) AS TABLE
SELECT
    lx_sense.form, arg_max(coalesce(lx_synset.lexfile, ''), (lx_sense.probability, -lx_sense.rank)) AS branch
FROM lx_word_senses AS lx_sense
SEMI JOIN query_table(nouns) AS lx_noun ON lx_noun.form = lx_sense.form
JOIN lx_synsets AS lx_synset ON lx_synset.synset_id = lx_sense.synset_id
WHERE lx_sense.lexicon_id = in_lexicon AND lx_sense.pos = 'n'
GROUP BY lx_sense.form;

-- One row per `word` of the table named `words` and noun form that shares a base with it: (word, form).
CREATE MACRO lx_proxy_inflections(words, in_lexicon) AS TABLE
WITH lx_typed_words AS (
    SELECT lx_given.word AS lx_text, lx_ids.lx_lexicon_id
    FROM (VALUES (in_lexicon)) AS lx_ids (lx_lexicon_id)
    CROSS JOIN query_table(words) AS lx_given
)
SELECT DISTINCT lx_found.lx_text AS word, lx_other.form
FROM lx_forms_found('lx_typed_words') AS lx_found
JOIN lx_forms AS lx_own ON lx_own.form_id = lx_found.lx_form_id
JOIN lx_forms AS lx_other ON lx_other.lexicon_id = lx_own.lexicon_id AND lx_other.base = lx_own.base
WHERE lx_own.pos = 'n' AND lx_other.pos = 'n';

-- One row per word_id of the table named `words` and word that follows it: (source_id, word_id, count,
-- probability), the last being the maximum likelihood p(word | source).
CREATE MACRO lx_proxy_followers(words, in_corpus) AS TABLE
SELECT
    lx_bigram.word1_id AS source_id,
    lx_bigram.word2_id AS word_id,
    lx_bigram.count,
    lx_bigram.count / lx_word.count AS probability
FROM (VALUES (in_corpus)) AS lx_ids (lx_corpus)
CROSS JOIN query_table(words) AS lx_given
JOIN lx_words AS lx_word ON lx_word.corpus_id = lx_ids.lx_corpus AND lx_word.word_id = lx_given.word_id
JOIN lx_ngrams AS lx_bigram ON lx_bigram.corpus_id = lx_word.corpus_id AND lx_bigram.word1_id = lx_word.word_id
WHERE lx_bigram.n = 2;
