-- The ids that the options of a single call stand for, or the error that the public macros give.
SELECT lx_lexicon_id, lx_other_lexicon_id, lx_model_id, lx_counts_id, lx_letter
FROM lx_similarity_options($measure, $senses, lx_scoring($pos, $ic, $lexicon, $other_lexicon, $counts));
