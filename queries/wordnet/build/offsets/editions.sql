-- One row per lexicon that has offsets: how well those of lx_offsets(pos, byte_offset) fit it, best first.
-- `fit` is the share found in the part of speech that fits worst, since copies of one version can differ in
-- verbs alone.
WITH wanted AS (
    SELECT DISTINCT lx_pos_letter(pos) AS pos, byte_offset FROM lx_offsets
),
editions AS (
    SELECT lexicon_id, name, version
    FROM lx_lexicons
    SEMI JOIN (FROM lx_synsets WHERE byte_offset IS NOT NULL) USING (lexicon_id)
    WHERE lexicon_id IN (taxonomy_id, $lexicon_id)
),
parts AS (
    SELECT
        lexicon_id, editions.name, version, pos,
        count(*) AS offsets,
        count(synset_id) AS found,
        min(byte_offset) FILTER (synset_id IS NULL) AS first_missing
    FROM editions
    CROSS JOIN wanted
    LEFT JOIN lx_synsets USING (lexicon_id, pos, byte_offset)
    GROUP BY ALL
)
SELECT
    lexicon_id, name, version,
    sum(found) AS found,
    sum(offsets - found) AS missing,
    min(found / offsets) AS fit,
    arg_min(printf('%08d-%s', first_missing, pos), found / offsets) AS example
FROM parts
GROUP BY lexicon_id, name, version
ORDER BY missing, (version = $version::VARCHAR) DESC, lexicon_id <> $lexicon_id, lexicon_id;
