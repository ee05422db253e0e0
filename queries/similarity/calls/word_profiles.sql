-- Two words and their profiles, as JSON for one_pair.sql. That picks among them, since every condition here would
-- be planned anew, and DuckDB uses an index only for a table's sole filter.
SELECT to_json({ a: $a, b: $b, profiles: list(struct_pack(
    form, words.lexicon_id, counts_id, pos, height, top_ic, ancestors, distances, depths, ics, least_ics
)) })
FROM lx_word_terms AS words
INNER JOIN lx_profiles ON lx_profile_id($model_id, words.term_id) = profile_id
WHERE form IN (lx_word_key($a), lx_word_key($b));
