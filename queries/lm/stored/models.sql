-- One row per language model.
--   model: Its name.
--   corpus: The corpus that it was trained on.
--   method: ml, good_turing, simple_good_turing, kneser_ney or combined.
--   ngram_order: The length of its longest n-grams.
--   ngrams: How many n-grams it lists.
CREATE VIEW language_models AS
SELECT
    lx_model.name AS model, lx_corpus.name AS corpus, lx_model.method, lx_model.ngram_order,
    (SELECT count(*) FROM lx_lm_ngrams AS lx_row WHERE lx_row.model_id = lx_model.model_id) AS ngrams
FROM lx_lm_models AS lx_model JOIN lx_corpora AS lx_corpus USING (corpus_id)
ORDER BY lx_model.model_id;

-- One row per rare noun of a combined model and proxy that it borrows from.
--   model: The language model.
--   noun: The rare noun.
--   proxy: The common noun.
--   share: Its part among the noun's proxies; these sum to 1.
--   weight: Its part in the whole prediction after the noun.
CREATE VIEW lm_proxies AS
SELECT
    lx_model.name AS model, lx_rare.word AS noun, lx_common.word AS proxy,
    lx_proxy.share, lx_proxy.share * lx_noun.proxy_weight AS weight
FROM lx_lm_proxies AS lx_proxy
JOIN lx_lm_nouns AS lx_noun USING (model_id, word_id)
JOIN lx_lm_models AS lx_model USING (model_id)
JOIN lx_words AS lx_rare ON lx_rare.corpus_id = lx_model.corpus_id AND lx_rare.word_id = lx_proxy.word_id
JOIN lx_words AS lx_common
    ON lx_common.corpus_id = lx_model.corpus_id AND lx_common.word_id = lx_proxy.proxy_id;

-- The row of lx_lm_models with that name, or the first if the name is NULL, with the name of its `corpus`.
CREATE MACRO lx_lm_model(model) AS TABLE
SELECT lx_model.*, lx_corpus.name AS corpus
FROM (
    SELECT coalesce(
        lx_known.ids[list_position(lx_known.names, coalesce(lx_args.lx_called, lx_known.names[1]))],
        CASE
            WHEN lx_known.ids IS NULL THEN lx_fail('The file has no language model yet. Make one with `lexdb lm train`.')
            ELSE lx_unknown('language model', lx_args.lx_called, lx_known.names)
        END
    ) AS model_id
    FROM (VALUES (model::VARCHAR)) AS lx_args (lx_called), (
        SELECT list(model_id ORDER BY model_id) AS ids, list(name ORDER BY model_id) AS names FROM lx_lm_models
    ) AS lx_known
) AS lx_wanted
LEFT JOIN lx_lm_models AS lx_model USING (model_id)
LEFT JOIN lx_corpora AS lx_corpus USING (corpus_id);

-- One row per model and word that it knows, with <s>, </s> and <unk>.
--   model_id: The model.
--   word_id: The word's id in the model's corpus.
--   word: Its spelling.
CREATE VIEW lx_lm_vocabulary AS
SELECT lx_model.model_id, lx_word.word_id, lx_word.word
FROM lx_lm_models AS lx_model JOIN lx_words AS lx_word USING (corpus_id)
UNION ALL
SELECT lx_model.model_id, -1, '<unk>' FROM lx_lm_models AS lx_model WHERE lx_model.unknown_id = -1;
