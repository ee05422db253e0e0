-- The best-sense score of two words under a taxonomy measure, or NaN if it needs word_similarity in full.
WITH lx_both AS (
    SELECT
        term_id,
        form = lx_word_key($a) AND lexicon_id = $lexicon_id AS is_a,
        form = lx_word_key($b) AND lexicon_id = $other_lexicon_id AS is_b
    FROM lx_word_terms
    WHERE form IN (lx_word_key($a), lx_word_key($b)) AND counts_id IS NULL AND ($pos IS NULL OR pos = $pos)
)

SELECT lx_score($measure, closeness) FROM lx_one_pair('lx_both', $formula, $model_id);
