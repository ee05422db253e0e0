-- The first line, if any, that does not have its file's form: (file, line, cause).
SELECT file, line, 'this is not a whole synset line'
FROM lx_lines
WHERE starts_with(file, 'data.') AND NOT regexp_matches(
    text,
    '^\d{8} \d\d [nvasr] [[:xdigit:]]{2,3} (\S+ [[:xdigit:]]{1,2} )+\d{3,4} '
    || '(\S\S? \d{8} [nvasr] [[:xdigit:]]{4} )*(\d\d (\+ \d\d [[:xdigit:]]{2} )*)? *\|'
)
UNION ALL
SELECT file, line, 'the counts of words, pointers and frames do not fit the line'
FROM lx_data_lines
WHERE len(fields) IS DISTINCT FROM frames_at + coalesce(3 * try_cast(fields[frames_at] AS UTINYINT)::INTEGER, -1)
UNION ALL
SELECT file, line, 'this is not a whole index line'
FROM lx_index_lines
WHERE NOT coalesce(len(offsets) = synset_count AND length(offsets[-1]) = 8, false)
UNION ALL
SELECT file, line, 'this is not a sense key followed by its numbers'
FROM lx_lines
WHERE (file = 'index.sense' AND NOT regexp_full_match(text, '\S+%\S+ \d{8} \d+ \d{1,15}'))
    OR (file = 'cntlist.rev' AND NOT regexp_full_match(text, '\S+%\S+ \d+ \d{1,15}'))
UNION ALL
SELECT file, line, 'this is not a form followed by its base forms'
FROM lx_lines
WHERE ends_with(file, '.exc') AND NOT contains(text, ' ')
ORDER BY ALL
LIMIT 1;
