-- Each word's senses have a profile under each IC model of their taxonomy.
SELECT lx_word_terms.form, lx_ic_models.name
FROM lx_word_terms
INNER JOIN lx_lexicons USING (lexicon_id)
INNER JOIN lx_ic_models ON lx_lexicons.taxonomy_id = lx_ic_models.lexicon_id
ANTI JOIN lx_profiles ON lx_ic_models.model_id = lx_profiles.model_id AND lx_word_terms.term_id = lx_profiles.term_id;
