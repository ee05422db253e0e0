-- Finds, in each taxonomy, the nodes that the synsets of $lexicon_id stand for: those that its reader gave,
-- if it was $just_staged, else those with the same ILI id. Gives a lender that links more synsets than are
-- linked now, if any: $taxonomy_id if that is set, else the best. Borrowers have no hypernyms, so they never lend.
CREATE OR REPLACE TEMP TABLE lx_loans AS
WITH candidates AS (
    SELECT own.synset_id, staged.node_id, 1 AS doubt
    FROM lx_synsets AS own
    JOIN lx_new_synsets AS staged USING (identifier)
    WHERE own.lexicon_id = $lexicon_id AND $just_staged
    UNION ALL
    SELECT synset_id, lent_id, 2
    FROM lx_synsets
    JOIN lx_ilis USING (synset_id)
    JOIN (SELECT synset_id AS lent_id, ili FROM lx_ilis) AS lent ON lent.ili = lx_ilis.ili
    WHERE lexicon_id = $lexicon_id
)
SELECT nodes.lexicon_id AS taxonomy_id, candidates.synset_id, min((doubt, nodes.synset_id))[2] AS node_id
FROM candidates
JOIN lx_synsets AS own USING (synset_id)
-- Words are compared within a part of speech, so all their senses in one must lie in its taxonomy.
JOIN lx_synsets AS nodes ON nodes.synset_id = candidates.node_id AND nodes.pos = own.pos
WHERE nodes.lexicon_id IN (SELECT lexicon_id FROM lx_synsets SEMI JOIN lx_taxonomy USING (synset_id))
    AND nodes.lexicon_id = coalesce($taxonomy_id, nodes.lexicon_id)
GROUP BY ALL;

SELECT
    lx_loans.taxonomy_id, name, count(*) AS linked,
    (SELECT count(*) FROM lx_synsets WHERE lexicon_id = $lexicon_id) AS synsets
FROM lx_loans
JOIN lx_lexicons ON lexicon_id = lx_loans.taxonomy_id
GROUP BY lx_loans.taxonomy_id, name
HAVING linked > (SELECT count(*) FROM lx_synsets WHERE lexicon_id = $lexicon_id AND node_id <> synset_id)
ORDER BY linked DESC, lx_loans.taxonomy_id
LIMIT 1;
