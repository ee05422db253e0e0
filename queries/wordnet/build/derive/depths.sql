-- Fills lx_depths from the roots down, stopping below $max_depth so that a runaway chain is cheap to refuse.
-- Gives the greatest depth.
INSERT INTO lx_depths
WITH RECURSIVE reached (synset_id, depth) AS (
    SELECT synset_id, 0
    FROM lx_synsets
    ANTI JOIN lx_parents USING (synset_id)
    WHERE lexicon_id = $lexicon_id
    UNION
    SELECT lx_parents.synset_id, depth + 1
    FROM reached
    JOIN lx_parents ON parent_id = reached.synset_id
    WHERE depth <= $max_depth
)
SELECT synset_id, min(depth), max(depth) FROM reached GROUP BY synset_id ORDER BY synset_id;

SELECT coalesce(max(max_depth), 0)
FROM lx_depths
JOIN lx_synsets USING (synset_id)
WHERE lexicon_id = $lexicon_id;
