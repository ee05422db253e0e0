-- Checks the options of a measure, and gives the ids that they stand for.
SELECT
    *,
    lx_plain_pos($pos) AS pos,
    lx_is_relatedness($measure) AS related,
    lx_blended(coalesce($measure, 'default'), $senses) AS blended,
    lx_shortcut($measure, $senses) AS shortcut,
    lx_nearest_route($measure, $senses, $limited) AS nearest_route
FROM lx_settings_of(lx_model_for($measure, $ic, $lexicon), $lexicon, $other_lexicon, $counts)
WHERE lx_known_options($measure, $senses, $pos, $counts) AND lx_share_taxonomy($lexicon, $other_lexicon);
