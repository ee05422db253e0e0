-- Adds lines of counts to lx_given_counts, and gives the first line that cannot be read, if there is one.
--   SRILM, Web 1T:      words, white space, count, which may be written 2.0 or 1e+06
--   Google 2009, 2012:  words TAB year TAB count TAB [pages TAB] volumes
--   Google 2020:        words, then TAB year,count,volumes for each year
-- Google lists an n-gram again under each tagging (burnt_NOUN, _NOUN_); those lines are left out.
CREATE OR REPLACE TEMP TABLE lx_parsed AS
WITH trimmed AS (SELECT number, trim(line, E' \t\n' || chr(65279)) AS line FROM lx_lines),
fielded AS (
    SELECT
        number, line, string_split(line, E'\t') AS fields,
        CASE
            WHEN regexp_full_match(line, '[^\t]+\t\d{1,4}(?:\t\d+){2,3}') THEN 'yearly'
            WHEN regexp_full_match(line, '[^\t]+(?:\t\d{1,4},\d+,\d+)+') THEN 'all years'
            WHEN regexp_matches(line, '[ \t]\d+(?:\.\d*)?(?:[eE]\+?\d+)?$') THEN 'plain'
        END AS form
    FROM trimmed
    WHERE line <> ''
)
SELECT
    number, line, form,
    CASE form WHEN 'plain' THEN regexp_replace(line, '[ \t]+\S+$', '') ELSE fields[1] END AS ngram,
    CASE form WHEN 'plain' THEN regexp_extract(line, '\S+$') END AS written,
    CASE form
        WHEN 'plain' THEN CASE WHEN try_cast(written AS DOUBLE) % 1 = 0 THEN try_cast(written AS BIGINT) END
        WHEN 'yearly' THEN try_cast(fields[3] AS BIGINT)
        WHEN 'all years' THEN try_cast(
            list_sum(list_transform(fields[2:], lambda year: split_part(year, ',', 2)::DOUBLE)) AS BIGINT
        )
    END AS count
FROM fielded;

INSERT INTO lx_given_counts
SELECT
    list_transform(regexp_split_to_array(trim(ngram), '[ \t]+'), lambda word: CASE
        WHEN word IN ('<S>', '_START_') THEN '<s>'
        WHEN word IN ('</S>', '_END_') THEN '</s>'
        WHEN $fold_case THEN lower(word)
        ELSE word
    END),
    sum(count)
FROM lx_parsed
WHERE count > 0 AND (
    form = 'plain' OR NOT regexp_matches(ngram, '_(?:NOUN|VERB|ADJ|ADV|PRON|DET|ADP|NUM|CONJ|PRT|X|\.)_?(?: |$)')
)
GROUP BY ngram;

SELECT number, line
FROM lx_parsed
WHERE count IS NULL AND NOT (number = 1 AND regexp_matches(line, '(?i)\b(?:counts?|freq|frequency)\b'))
ORDER BY number
LIMIT 1;
