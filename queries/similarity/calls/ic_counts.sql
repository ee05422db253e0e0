-- A model's nouns and verbs as counts by offset. An intrinsic model's counts are its probabilities.
SELECT
    lx_synsets.pos,
    lx_synsets.byte_offset,
    coalesce(lx_ic.count, exp(-lx_ic.ic)) AS count,
    coalesce(lx_ic.count * exp(lx_ic.ic), (lx_ic.count IS NULL)::DOUBLE) AS total,
    lx_depths.max_depth = 0 AS is_root,
    lx_lexicons.label AS wordnet
FROM lx_ic
INNER JOIN lx_synsets USING (synset_id)
INNER JOIN lx_depths USING (synset_id)
INNER JOIN lx_lexicons USING (lexicon_id)
WHERE lx_ic.model_id = lx_ic_model_id($ic, $lexicon) AND lx_synsets.pos IN ('n', 'v')
ORDER BY lx_synsets.pos, lx_synsets.byte_offset;
