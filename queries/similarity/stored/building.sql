-- What the steps in ../build/relatedness share.

-- An aggregate: the surer side of a contrast, or 0 if a word is as surely on both, as `dust` is.
CREATE MACRO lx_surer_polarity(lx_side) AS
    CASE sign(max(lx_side) + min(lx_side)) WHEN 1 THEN max(lx_side) WHEN -1 THEN min(lx_side) ELSE 0 END;

-- How telling a feature is, up to 1, from the number of synsets that mention it: Seco's IC for an ancestor,
-- and inverse document frequency for a word.
CREATE MACRO lx_rarity(lx_mentions, lx_synset_count) AS greatest(1 - ln(lx_mentions) / ln(lx_synset_count + 1), 0.01);
