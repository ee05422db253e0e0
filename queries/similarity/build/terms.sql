-- Fills lx_terms and lx_word_terms for one lexicon. Words with the same weighted senses share a term.
DELETE FROM lx_profiles WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_terms WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_word_terms WHERE lexicon_id = $lexicon_id;

CREATE OR REPLACE TEMP TABLE lx_weighted_forms AS
WITH word_senses AS (
    SELECT NULL::INTEGER AS counts_id, form, pos, is_lemma, node_id, probability
    FROM lx_word_senses
    WHERE lexicon_id = $lexicon_id
    UNION ALL
    SELECT counts_id, form, pos, is_lemma, node_id, probability
    FROM lx_counted_senses
    WHERE counts_id IN (SELECT counts_id FROM lx_count_sets WHERE lexicon_id = $lexicon_id)
),

word_nodes AS (
    SELECT counts_id, form, pos, is_lemma, node_id, sum(probability) AS probability
    FROM word_senses
    WHERE node_id IS NOT NULL
    GROUP BY ALL
)

SELECT counts_id, form, pos, is_lemma, list_sort(list({ 'node_id': node_id, 'probability': probability })) AS senses
FROM word_nodes
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE lx_ambiguous_terms AS
SELECT
    senses,
    (SELECT least(0, min(term_id)) FROM lx_terms) - row_number() OVER (ORDER BY min(form || ' ' || pos)) AS term_id
FROM lx_weighted_forms
WHERE len(senses) > 1
GROUP BY senses;

INSERT INTO lx_terms BY NAME
SELECT term_id, unnest(senses, recursive := true), $lexicon_id AS lexicon_id FROM lx_ambiguous_terms
UNION ALL
SELECT node_id, node_id, 1, lexicon_id FROM lx_rooted_nodes WHERE lexicon_id = $lexicon_id AND node_id >= 0
ORDER BY term_id, node_id;

INSERT INTO lx_word_terms BY NAME
SELECT $lexicon_id AS lexicon_id, counts_id, form, pos, is_lemma, coalesce(term_id, senses[1].node_id) AS term_id
FROM lx_weighted_forms
LEFT JOIN lx_ambiguous_terms USING (senses)
ORDER BY counts_id, form, pos;

DROP TABLE lx_weighted_forms;
DROP TABLE lx_ambiguous_terms;
