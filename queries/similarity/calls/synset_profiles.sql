-- Two synset names and their profiles, as JSON for one_pair.sql.
WITH named AS MATERIALIZED (
    FROM lx_synset_names WHERE name = lx_word_key($a) UNION ALL FROM lx_synset_names WHERE name = lx_word_key($b)
)

SELECT to_json({ a: $a, b: $b, profiles: list(struct_pack(
    named.lexicon_id, height, top_ic, ancestors, distances, depths, ics, least_ics,
    form := named.name, pos := $pos, counts_id := NULL
)) })
FROM named
INNER JOIN lx_synsets USING (synset_id)
INNER JOIN lx_profiles ON lx_profile_id($model_id, node_id) = profile_id;
