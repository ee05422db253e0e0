-- One row per token of lx_training whose tag is open: its `features`, and its gold `tag` as a place in lx_tagger_tags, from 0.
WITH words AS MATERIALIZED (FROM lx_tagger_words('lx_training'))
SELECT list_position(lx_tagger_tags(), any_value(gold)) - 1 AS tag, list(feature) AS features
FROM lx_tagger_token_features('words') JOIN lx_training USING (id)
WHERE gold IS NOT NULL
GROUP BY id
ORDER BY id;
