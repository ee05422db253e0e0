-- Fills lx_text_links for $lexicon_id from lx_term_senses.
--
-- For a relation between synsets, evidence = sqrt(min(1, sum of sqrt(p(x|w1) p(y|w2)) over the related senses)).
-- For a gloss, evidence = (sum of p(x|w1) over the senses whose definition has w2) ^ 1/4.
DELETE FROM lx_text_links WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_text_links BY NAME
-- Links grow with the square of a synset's size, and few have more than 16 members.
WITH members AS (
    SELECT term_id, coalesce(node_id, synset_id) AS node_id, sqrt(probability) AS root, is_common
    FROM lx_term_senses
    WHERE member_number <= 16
),

stated AS (
    SELECT source_id, relation, target_id FROM lx_synset_relations
    UNION ALL
    SELECT sources.synset_id, links.relation, targets.synset_id
    FROM lx_sense_relations AS links
    JOIN lx_senses AS sources ON sources.sense_id = links.source_id
    JOIN lx_senses AS targets ON targets.sense_id = links.target_id
),

edges AS (
    SELECT DISTINCT
        least(source_id, target_id) AS node1_id,
        greatest(source_id, target_id) AS node2_id,
        CASE
            WHEN relation IN ('hypernym', 'instance_hypernym') THEN 'hypernym'
            WHEN relation IN ('derivation', 'pertainym', 'participle') THEN 'derivation'
            WHEN relation IN ('similar', 'also', 'attribute') THEN 'similar'
            WHEN relation = 'antonym' THEN 'antonym'
        END AS kind
    FROM stated
    WHERE kind IS NOT NULL AND source_id <> target_id
),

defining_words AS (
    SELECT DISTINCT synset_id, unnest(lx_plain_words(definition)) AS form
    FROM lx_synsets
    WHERE lexicon_id = $lexicon_id
),

clues AS (
    SELECT one.term_id AS one_id, other.term_id AS other_id, 'synonym' AS relation, one.root * other.root AS share
    FROM members AS one JOIN members AS other ON other.node_id = one.node_id AND other.term_id > one.term_id
    UNION ALL
    SELECT one.term_id, other.term_id, edges.kind, one.root * other.root
    FROM edges
    JOIN members AS one ON one.node_id = edges.node1_id
    JOIN members AS other ON other.node_id = edges.node2_id
    UNION ALL
    -- Common words in their usual senses reach up to three steps, from dog to animal, but not to the vague top.
    SELECT one.term_id, other.term_id, 'hypernym', one.root * other.root / closure.distance ** 2
    FROM lx_closure AS closure
    JOIN lx_depths AS depths ON depths.synset_id = closure.ancestor_id
    JOIN members AS one ON one.node_id = closure.synset_id AND one.is_common AND one.root >= 0.5
    JOIN members AS other ON other.node_id = closure.ancestor_id AND other.is_common AND other.root >= 0.5
    WHERE closure.distance IN (2, 3) AND depths.min_depth >= 4
    UNION ALL
    SELECT senses.term_id, forms.term_id, 'gloss', senses.probability
    FROM defining_words
    JOIN lx_text_forms AS forms ON forms.form = defining_words.form AND forms.lexicon_id = $lexicon_id
    JOIN lx_term_senses AS senses ON senses.synset_id = defining_words.synset_id AND senses.member_number <= 16
    WHERE forms.kind = 'content' AND NOT senses.is_phrase
),

evidence AS (
    SELECT
        least(one_id, other_id) AS term1_id,
        greatest(one_id, other_id) AS term2_id,
        relation,
        pow(least(1, sum(share)), if(relation = 'gloss', 0.25, 0.5)) AS evidence
    FROM clues
    WHERE one_id <> other_id
    GROUP BY term1_id, term2_id, relation
),

-- A gloss is the weakest clue, and it names antonyms too: unhappy is 'not happy'. Synonyms share their
-- derivations as well, and are better explained as synonyms.
ranked AS (
    SELECT
        term1_id,
        term2_id,
        unnest(max({
            'rank': round(evidence * CASE relation WHEN 'gloss' THEN 0.5 WHEN 'synonym' THEN 1.25 ELSE 1 END, 6),
            'relation': relation,
            'evidence': round(evidence, 2)
        }))
    FROM evidence
    GROUP BY term1_id, term2_id
)

SELECT $lexicon_id AS lexicon_id, * EXCLUDE (rank) FROM ranked WHERE evidence > 0 ORDER BY term1_id, term2_id;

DROP TABLE lx_term_senses;
