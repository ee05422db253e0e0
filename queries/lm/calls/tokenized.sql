-- Whether a model's corpus was loaded as tokenised text.
SELECT tokenized FROM lx_lm_model($model) LEFT JOIN lx_corpora USING (corpus_id);
