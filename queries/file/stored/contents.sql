-- One row per lexicon, IC model, set of sense counts, corpus, language model and tagger in the file, oldest first.
--   kind: What it is, as `lexdb drop` calls it.
--   name: Its name.
--   holds: Its size in words, and whether it includes running text.
--   lexicon: The lexicon that it belongs to, if any.
--   source: Where it was loaded from.
--   licence: The terms of the source, if known.
--   settings: The options it was loaded with, as JSON.
--   checksum: SHA-256 of the source; NULL if it was derived.
CREATE VIEW contents AS
WITH lx_things AS (
    SELECT
        1 AS place, 'wordnet' AS kind, lexicon_id AS id, lexicon_id, name, source, licence, settings, checksum,
        format(
            '{:,} synsets, {:,} senses',
            (SELECT count(*) FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_lexicons.lexicon_id),
            (SELECT count(*) FROM lx_senses WHERE lx_senses.lexicon_id = lx_lexicons.lexicon_id)
        ) AS holds
    FROM lx_lexicons
    UNION ALL
    SELECT 2, 'frequencies', lexicon_id, lexicon_id, 'wordfreq', source, licence, '{}', NULL, 'how common its words are'
    FROM lx_text_frequencies
    UNION ALL
    SELECT
        3, 'ic', model_id, lexicon_id, name, source, licence, settings, checksum,
        format('IC of {:,} synsets', (SELECT count(ic) FROM lx_ic WHERE lx_ic.model_id = lx_ic_models.model_id))
    FROM lx_ic_models
    UNION ALL
    SELECT
        4, 'senses', counts_id, lexicon_id, name, source, licence, settings, checksum,
        format(
            'counts of {:,} senses',
            (SELECT count(*) FROM lx_sense_counts WHERE lx_sense_counts.counts_id = lx_count_sets.counts_id)
        )
    FROM lx_count_sets
    UNION ALL
    SELECT
        5, 'corpus', corpus_id, NULL, name, source, licence, settings, checksum,
        format('{:,} words; ', tokens) || CASE
            WHEN corpus_id IN (SELECT corpus_id FROM lx_sentences)
                THEN format('the full text of its {:,} sentences', sentences)
            ELSE 'counts only'
        END
    FROM lx_corpora
    UNION ALL
    SELECT
        6,
        'lm',
        model_id,
        NULL,
        name,
        source,
        licence,
        settings,
        checksum,
        format('{}, order {}', method, ngram_order)
    FROM lx_lm_models
    UNION ALL
    SELECT 7, 'tagger', lexicon_id, lexicon_id, name, source, licence, settings, checksum, concat('a tagger', ', without ' || lacks)
    FROM lx_taggers
)

SELECT
    lx_things.kind,
    lx_things.name,
    lx_things.holds,
    lx_lexicons.name AS lexicon,
    lx_things.source,
    lx_things.licence,
    lx_things.settings,
    lx_things.checksum
FROM lx_things
LEFT JOIN lx_lexicons ON lx_things.lexicon_id = lx_lexicons.lexicon_id
ORDER BY lx_things.place, lx_things.id;
