-- The score of two synsets under a taxonomy measure, or NaN if it needs synset_similarity in full.
WITH lx_both AS MATERIALIZED (
    SELECT term_id, true AS is_a, false AS is_b FROM lx_terms_of_synsets($lexicon_id) WHERE name = lx_word_key($a)
    UNION ALL
    SELECT term_id, false, true FROM lx_terms_of_synsets($other_lexicon_id) WHERE name = lx_word_key($b)
)

SELECT lx_score($measure, closeness) FROM lx_one_pair('lx_both', $formula, $model_id);
