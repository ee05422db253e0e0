-- What a portrait holds for one feature, in one integer: its weight (0 to 1), its reach (0 to 1) and its
-- pole (-1 to 1), each in 255 steps. Integers are small on disk, and their sums do not depend on order.
CREATE MACRO lx_trait(lx_weight, lx_reach, lx_pole) AS
    ceil(255 * least(lx_weight, 1))::INTEGER + 256 * (255 * lx_reach)::INTEGER + 65536 * (255 * lx_pole)::INTEGER;

-- How much a feature counts in a portrait's vector, from 0 to 255.
CREATE MACRO lx_trait_weight(lx_packed) AS lx_packed & 255;

-- How near a portrait is to a synset above it, from 0 to 255.
CREATE MACRO lx_trait_reach(lx_packed) AS (lx_packed >> 8) & 255;

-- Which side of a contrast a portrait is on, and how surely, from -255 to 255.
CREATE MACRO lx_trait_pole(lx_packed) AS lx_packed >> 16;

-- An aggregate: the surer side of a contrast, or 0 if a word is as surely on both, as `dust` is.
CREATE MACRO lx_stronger_pole(lx_pole) AS
    CASE sign(max(lx_pole) + min(lx_pole)) WHEN 1 THEN max(lx_pole) WHEN -1 THEN min(lx_pole) ELSE 0 END;

-- The product of two traits' weights.
CREATE MACRO lx_weight_product(lx_one, lx_other) AS lx_trait_weight(lx_one) * lx_trait_weight(lx_other);

-- The product of two traits' reaches.
CREATE MACRO lx_reach_product(lx_one, lx_other) AS lx_trait_reach(lx_one) * lx_trait_reach(lx_other);

-- The product of two traits' poles, which is negative if they are on opposite sides.
CREATE MACRO lx_pole_product(lx_one, lx_other) AS lx_trait_pole(lx_one) * lx_trait_pole(lx_other);

-- How telling a feature is, up to 1, from the number of synsets that mention it: Seco's IC for an ancestor,
-- and inverse document frequency for a word.
CREATE MACRO lx_rarity(lx_mentions, lx_synset_count) AS greatest(1 - ln(lx_mentions) / ln(lx_synset_count + 1), 0.01);
