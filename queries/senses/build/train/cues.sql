-- Stores what each cue says for a sense or a lexicographer file: ln((observed + 1/2) / (expected + 1/2)), times the trust
-- in its kind. It is observed where the examples have that sense, and expected by the senses' tag counts alone.
INSERT INTO lx_tagger_cues
WITH words AS MATERIALIZED (FROM lx_tagger_words('lx_examples_tagged')),
tagged AS MATERIALIZED (FROM lx_tagger_tagged('words')),
units AS MATERIALIZED (FROM lx_tagger_units('tagged')),
contexts AS MATERIALIZED (
    FROM lx_tagger_contexts('units') WHERE id IN (SELECT id FROM lx_examples_tagged WHERE gold IS NOT NULL)
),
candidates AS MATERIALIZED (
    SELECT
        candidate.*, list_contains(gold, synset_id)::INTEGER AS observed,
        (tag_count + 1) / sum(tag_count + 1) OVER (PARTITION BY id) AS expected
    FROM lx_tagger_candidates('contexts') AS candidate JOIN lx_examples_tagged USING (id)
    QUALIFY max(observed) OVER (PARTITION BY id) = 1
)
SELECT $lexicon_id, cue, round(
    [0.3, 0.6, 0.55, 0.35, 0.35, 0.25, 0.2, 0.45, 0.3, 0.5, 0.7, 0.4, 0.4, 0.6][min(template) + 1]
        * ln((sum(observed) + 0.5) / (sum(expected) + 0.5)),
    2
) AS weight
FROM lx_tagger_candidate_cues('contexts', 'candidates') JOIN candidates USING (id, synset_id)
WHERE cue IS NOT NULL AND (observed = 1 OR expected > 0.02)
GROUP BY cue
HAVING abs(weight) >= 0.1 AND (sum(observed) > 0 OR sum(expected) > 1)
ORDER BY cue;
