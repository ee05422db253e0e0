-- One row per offset of lx_offsets that lexicon $edition_id has, with its counterpart in $lexicon_id.
WITH found AS (
    SELECT DISTINCT lx_offsets.pos, lx_offsets.byte_offset, synset_id
    FROM lx_offsets
    JOIN lx_synsets
        ON lx_synsets.pos = lx_pos_letter(lx_offsets.pos) AND lx_synsets.byte_offset = lx_offsets.byte_offset
    WHERE lexicon_id = $edition_id
)
FROM found WHERE $edition_id = $lexicon_id
UNION ALL
SELECT pos, byte_offset, min(target_id)
FROM found
JOIN lx_synset_mapping($edition_id, $lexicon_id) ON source_id = synset_id
WHERE $edition_id <> $lexicon_id
GROUP BY ALL;
