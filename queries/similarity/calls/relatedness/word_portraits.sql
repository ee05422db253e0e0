-- Two words and their portraits, as JSON for one_pair.sql. That picks among them, since every condition here would
-- be planned anew, and DuckDB uses an index only for a table's sole filter.
SELECT to_json({ a: $a, b: $b, readings: list(struct_pack(
    form, readings.lexicon_id, pos, parts, readings.square, features, traits, prominence := prominence::DOUBLE
)) })
FROM lx_word_portraits AS readings
JOIN lx_portraits USING (portrait_id)
WHERE form IN (lx_word_key($a), lx_word_key($b));
