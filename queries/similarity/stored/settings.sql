-- True if these options of a measure are known and go together, else an error that says why not.
CREATE MACRO lx_known_options(lx_measure, lx_senses, lx_pos, lx_counts := NULL) AS
    lx_choice('measure', coalesce(lx_measure, 'default'), (
        SELECT list(lx_all.measure)
        FROM (FROM lx_relatedness_measures UNION ALL BY NAME FROM lx_taxonomy_measures) AS lx_all
    ))
    || lx_choice('way to combine senses', coalesce(lx_senses, 'max'), ['max', 'weighted'])
    || lx_choice('part of speech', coalesce(lx_pos, 'n'), ['n', 'v', 'a', 's', 'r'])
    || CASE
        WHEN lx_counts IS NULL OR NOT lx_is_relatedness(lx_measure) THEN ''
        ELSE error('Named sense counts work with the taxonomy measures. Name one, such as lin.')
    END IS NOT NULL;

-- True if the words of two lexicons can be compared, else an error. NULL for the second means the first.
CREATE MACRO lx_share_taxonomy(lx_lexicon, lx_other_lexicon) AS CASE
    WHEN lx_other_lexicon IS NULL THEN true
    WHEN (
        SELECT count(DISTINCT lx_each.taxonomy_id) = 1
        FROM lx_lexicons AS lx_each
        WHERE lx_each.lexicon_id IN (lx_lexicon_id(lx_lexicon), lx_lexicon_id(lx_other_lexicon))
    ) THEN true
    ELSE error(format('The lexicon ''{}'' shares no taxonomy with the first word''s.', lx_other_lexicon))
END;

-- Satellites are adjectives.
CREATE MACRO lx_plain_pos(lx_pos) AS replace(lx_pos::VARCHAR, 's', 'a');

-- The id of the IC model with this name among those of a lexicon's taxonomy; NULL names the first.
-- An unknown name is an error, or with lx_lenient also names the first.
CREATE MACRO lx_ic_model_id(lx_name, lx_lexicon, lx_lenient := false) AS (
    SELECT coalesce(
        lx_models.ids[list_position(lx_models.names, coalesce(lx_name, lx_models.names[1]))],
        CASE WHEN lx_lenient THEN lx_models.ids[1] ELSE lx_unknown('IC model', lx_name, lx_models.names) END
    )
    FROM (
        SELECT
            list(lx_model.model_id ORDER BY lx_model.model_id) AS ids,
            list(lx_model.name ORDER BY lx_model.model_id) AS names
        FROM lx_lexicons AS lx_user
        INNER JOIN lx_ic_models AS lx_model ON lx_user.taxonomy_id = lx_model.lexicon_id
        WHERE lx_user.lexicon_id = lx_lexicon_id(lx_lexicon)
    ) AS lx_models
);

-- The IC model that a taxonomy measure reads. One that uses no IC ignores the name.
CREATE MACRO lx_model_for(lx_measure, lx_name, lx_lexicon) AS lx_ic_model_id(
    CASE WHEN lx_uses_ic(lx_measure) THEN lx_name END,
    lx_lexicon
);

-- One row of the ids that the options of a taxonomy measure stand for, given the model's. Sense counts belong to
-- the first word's lexicon.
CREATE MACRO lx_settings_of(lx_model_id, lx_lexicon, lx_other_lexicon, lx_counts) AS TABLE
SELECT
    lx_named.*,
    CASE WHEN lx_named.lexicon_id = lx_named.other_lexicon_id THEN lx_named.counts_id END AS other_counts_id
FROM (
    SELECT
        lx_model_id AS model_id,
        lx_lexicon_id(lx_lexicon) AS lexicon_id,
        lx_lexicon_id(coalesce(lx_other_lexicon, lx_lexicon)) AS other_lexicon_id,
        lx_counts_id(lx_lexicon, lx_counts) AS counts_id
) AS lx_named;

-- One row per form and part of speech, with its term, in one lexicon under one set of sense counts.
CREATE MACRO lx_terms_of_words(lx_lexicon_id, lx_counts_id, lx_pos) AS TABLE
SELECT lx_word.form, lx_word.pos, lx_word.term_id, lx_word.is_lemma
FROM lx_word_terms AS lx_word
WHERE
    lx_word.lexicon_id = lx_lexicon_id
    AND coalesce(lx_word.counts_id, -1) = coalesce(lx_counts_id, -1)
    AND (lx_pos IS NULL OR lx_word.pos = lx_plain_pos(lx_pos));

-- One row per name of a synset in one lexicon, with its term.
CREATE MACRO lx_terms_of_synsets(lx_lexicon_id) AS TABLE
SELECT lx_name.name, lx_synset.node_id AS term_id
FROM lx_synset_names AS lx_name
INNER JOIN lx_synsets AS lx_synset ON lx_name.synset_id = lx_synset.synset_id
WHERE lx_name.lexicon_id = lx_lexicon_id;
