-- Stores the new portraits, by portrait and by feature.
INSERT INTO lx_portraits
SELECT
    portrait_id, $lexicon_id, list(feature_id), list(trait), sum(lx_trait_weight(trait) * lx_trait_weight(trait)),
    bitstring_agg(feature_id & 511, 0, 511)::BLOB
FROM lx_kept
GROUP BY portrait_id
ORDER BY portrait_id;

INSERT INTO lx_portrait_features SELECT feature_id, portrait_id, trait FROM lx_kept ORDER BY feature_id;
