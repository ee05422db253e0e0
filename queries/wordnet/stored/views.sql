-- One row per synset of every lexicon.
--   lexicon: The lexicon's name.
--   synset: Its name as NLTK gives it, such as dog.n.01.
--   pos: n, v, a or r. Satellites are a.
--   definition: Its first definition.
--   lemmas: Its lemmas, in order.
--   satellite: Whether it is an adjective satellite.
--   lexfile: Its lexicographer file, such as noun.animal.
--   identifier: Its id in the source, such as 02084071-n.
--   byte_offset: Its offset in Princeton's data files.
--   ili: Its id in the Collaborative Interlingual Index.
--   min_depth: The links on its shortest path to a root.
--   max_depth: The links on its longest path to a root.
--   synset_id: Its id in the base tables.
CREATE VIEW synsets AS
SELECT
    lx_lexicons.name AS lexicon,
    lx_synsets.name AS synset,
    lx_synsets.pos,
    lx_synsets.definition,
    (
        SELECT coalesce(list_transform(list_sort(list((member_number, lemma))), lambda member: member[2]), [])
        FROM lx_senses
        WHERE lx_senses.synset_id = lx_synsets.synset_id
    ) AS lemmas,
    lx_synsets.satellite,
    lx_synsets.lexfile,
    lx_synsets.identifier,
    lx_synsets.byte_offset,
    lx_synsets.ili,
    lx_depths.min_depth,
    lx_depths.max_depth,
    lx_synsets.synset_id
FROM lx_synsets
JOIN lx_lexicons USING (lexicon_id)
LEFT JOIN lx_depths ON lx_depths.synset_id = lx_synsets.node_id;

-- One row per lemma of a synset, in every lexicon.
--   lexicon: The lexicon's name.
--   lemma: The lemma as the source writes it, such as Earth or ice_cream.
--   pos: n, v, a or r.
--   synset: The synset's name.
--   sense_number: The synset's place among the senses of the lemma, from 1.
--   sense_key: Its Princeton sense key.
--   tag_count: How often it was tagged, according to the source.
--   probability: p(synset | lemma), as the weighted measures use it.
--   definition: The synset's first definition.
--   member_number: The lemma's place in the synset, from 1.
--   adjposition: Where the adjective may stand: a (before its noun), p (as a predicate) or ip (after its noun).
--   identifier: Its id in the source.
--   sense_id: Its id in the base tables.
CREATE VIEW senses AS
SELECT
    lx_lexicons.name AS lexicon,
    lx_senses.lemma,
    lx_senses.pos,
    lx_synsets.name AS synset,
    lx_senses.sense_number,
    lx_senses.sense_key,
    lx_senses.tag_count,
    lx_word_senses.probability,
    lx_synsets.definition,
    lx_senses.member_number,
    lx_senses.adjposition,
    lx_senses.identifier,
    lx_senses.sense_id
FROM lx_senses
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_synsets USING (synset_id)
JOIN lx_word_senses ON lx_word_senses.synset_id = lx_senses.synset_id AND lx_word_senses.form = lx_senses.word;

-- One row per synset and ancestor by hypernym and instance links, the synset itself included.
--   lexicon: The lexicon's name.
--   synset: The synset's name.
--   ancestor: The ancestor's name; in a lexicon that borrows its taxonomy, the lender's name for it.
--   distance: The fewest links up to it.
CREATE VIEW hypernym_closure AS
SELECT
    lx_lexicons.name AS lexicon,
    lx_synsets.name AS synset,
    CASE WHEN lx_closure.distance > 0 THEN lx_ancestors.name ELSE lx_synsets.name END AS ancestor,
    lx_closure.distance::INTEGER AS distance
FROM lx_synsets
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_closure ON lx_closure.synset_id = lx_synsets.node_id
JOIN lx_synsets AS lx_ancestors ON lx_ancestors.synset_id = lx_closure.ancestor_id;
