-- Two habits keep these macros right in any caller's query.
--
-- An option may be a caller's column, which any column of the same name here would capture. So wherever an option is
-- written, the columns in reach all start with lx_.
--
-- Tables are joined to the one row of options, never filtered on them, which would copy a table for each of the
-- caller's rows. Only `measure` and `senses` are written out again, so that as constants they prune the branches and
-- the columns that they do not need.

-- The other options, which travel together.
CREATE MACRO lx_scoring(lx_pos, lx_ic, lx_lexicon, lx_other_lexicon := NULL, lx_counts := NULL) AS {
    'pos': lx_pos::VARCHAR,
    'ic': lx_ic::VARCHAR,
    'lexicon': lx_lexicon::VARCHAR,
    'other_lexicon': lx_other_lexicon::VARCHAR,
    'counts': lx_counts::VARCHAR
};

-- The id of the IC model with this name among those of a lexicon's taxonomy; NULL names the first.
CREATE MACRO lx_ic_model_id(lx_name, lx_lexicon) AS (
    SELECT coalesce(
        lx_known.ids[list_position(lx_known.names, coalesce(lx_args.lx_called, lx_known.names[1]))],
        lx_unknown('IC model', lx_args.lx_called, lx_known.names)
    )
    FROM (VALUES (lx_name::VARCHAR, lx_lexicon_id(lx_lexicon))) AS lx_args (lx_called, lx_user_id)
    INNER JOIN (
        SELECT
            lx_user.lexicon_id,
            list(lx_model.model_id ORDER BY lx_model.model_id) AS ids,
            list(lx_model.name ORDER BY lx_model.model_id) AS names
        FROM lx_lexicons AS lx_user
        INNER JOIN lx_ic_models AS lx_model ON lx_user.taxonomy_id = lx_model.lexicon_id
        GROUP BY lx_user.lexicon_id
    ) AS lx_known ON lx_args.lx_user_id = lx_known.lexicon_id
);

-- One row of the ids that the options stand for, or an error that says why they do not go together.
-- A measure that reads no IC ignores the model's name.
CREATE MACRO lx_similarity_options(lx_measure, lx_senses, lx_options) AS TABLE
WITH lx_given AS (
    SELECT coalesce(lx_called, 'default') AS measure, coalesce(lx_way, 'max') AS senses, unnest(lx_rest)
    FROM (VALUES (lx_measure::VARCHAR, lx_senses::VARCHAR, lx_options)) AS lx_args (lx_called, lx_way, lx_rest)
),

lx_known AS (
    SELECT
        list(lx_each.measure) AS measures,
        list(lx_each.measure) FILTER (lx_each.uses_ic) AS with_ic
    FROM lx_measures() AS lx_each
),

-- The lexicons, each with the names and ids of what it can be used with.
lx_choices AS (
    SELECT
        list(lx_lexicons.name) AS names,
        list({
            'id': lx_lexicons.lexicon_id, 'taxonomy_id': lx_lexicons.taxonomy_id, 'models': lx_models.ids,
            'counts': lx_sets.ids
        }) AS lexicons,
        arg_min(lx_lexicons.name, lx_lexicons.lexicon_id) AS first
    FROM lx_lexicons
    LEFT JOIN (
        SELECT lexicon_id, map(list(name ORDER BY model_id), list(model_id ORDER BY model_id)) AS ids
        FROM lx_ic_models
        GROUP BY lexicon_id
    ) AS lx_models ON lx_lexicons.taxonomy_id = lx_models.lexicon_id
    LEFT JOIN (
        SELECT lexicon_id, map(list(name), list(counts_id)) AS ids FROM lx_count_sets GROUP BY lexicon_id
    ) AS lx_sets ON lx_lexicons.lexicon_id = lx_sets.lexicon_id
),

lx_chosen AS (
    SELECT
        lx_given.*,
        lx_known.measures,
        lx_choices.names,
        list_contains(lx_known.with_ic, lx_given.measure) AS uses_ic,
        lx_choices.lexicons[list_position(lx_choices.names, coalesce(lx_given.lexicon, lx_choices.first))] AS one,
        lx_choices.lexicons[
            list_position(lx_choices.names, coalesce(lx_given.other_lexicon, lx_given.lexicon, lx_choices.first))
        ] AS other
    FROM lx_given, lx_known, lx_choices
)

SELECT
    lx_o.one.id AS lx_lexicon_id,
    lx_o.other.id AS lx_other_lexicon_id,
    lx_o.one.models[CASE WHEN lx_o.uses_ic THEN coalesce(lx_o.ic, 'tags') ELSE 'tags' END] AS lx_model_id,
    lx_o.one.counts[lx_o.counts] AS lx_counts_id,
    lx_wanted_pos(lx_o.pos) AS lx_letter,
    lx_o.uses_ic AS lx_uses_ic
FROM lx_chosen AS lx_o
WHERE CASE
    WHEN NOT list_contains(lx_o.measures, lx_o.measure) THEN lx_unknown('measure', lx_o.measure, lx_o.measures)
    WHEN lx_o.senses NOT IN ('max', 'weighted') THEN lx_unknown('way to combine senses', lx_o.senses, ['max', 'weighted'])
    WHEN lx_o.one IS NULL THEN lx_unknown('lexicon', lx_o.lexicon, lx_o.names)
    WHEN lx_o.other IS NULL THEN lx_unknown('lexicon', lx_o.other_lexicon, lx_o.names)
    WHEN lx_o.one.taxonomy_id <> lx_o.other.taxonomy_id
        THEN lx_fail('The lexicon ''' || lx_o.other_lexicon || ''' shares no taxonomy with the first word''s.')
    WHEN lx_o.uses_ic AND lx_o.ic IS NOT NULL AND lx_o.one.models[lx_o.ic] IS NULL
        THEN lx_unknown('IC model', lx_o.ic, map_keys(lx_o.one.models))
    WHEN lx_o.counts IS NOT NULL AND lx_is_relatedness(lx_o.measure)
        THEN lx_fail('Named sense counts work with the taxonomy measures, such as lin; not with ' || lx_o.measure || '.')
    WHEN lx_o.counts IS NOT NULL AND lx_o.one.counts[lx_o.counts] IS NULL
        THEN lx_unknown('set of sense counts', lx_o.counts, map_keys(lx_o.one.counts))
    ELSE coalesce(length(lx_wanted_pos(lx_o.pos)), 1)
END = 1;
