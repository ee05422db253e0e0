-- The k lemmas nearest to one word under the default measure: query, word, score. Lemmas that share nothing
-- with it are left out. Planning is half the cost of one word, and this has a third of the general plan.
WITH sought AS (
    SELECT
        pos,
        parts,
        CASE WHEN $pos IS NULL THEN prominence::DOUBLE ELSE 1 END AS prominence,
        readings.square,
        unnest(features) AS feature_id,
        unnest(traits) AS trait
    FROM lx_word_portraits AS readings
    JOIN lx_portraits USING (portrait_id)
    WHERE form = lx_word_key($word) AND readings.lexicon_id = $lexicon_id AND ($pos IS NULL OR pos = $pos)
),
met AS (
    SELECT
        pos,
        parts,
        prominence,
        square,
        portrait_id,
        max(lx_reach_product(sought.trait, found.trait)) AS reaches,
        sum(lx_weight_product(sought.trait, found.trait))::INTEGER AS weights,
        min(lx_pole_product(sought.trait, found.trait)) AS poles
    FROM sought
    JOIN lx_portrait_features AS found USING (feature_id)
    GROUP BY ALL
),
-- Ids are in alphabetical order, so only the leaders need to be spelled out. The 32 allow for the word's own forms.
leaders AS (
    SELECT
        form_id,
        lx_default_score(
            max(
                lx_joint_prominence(
                    met.pos, met.prominence, lemmas.pos,
                    CASE WHEN $pos IS NULL THEN lemmas.prominence::DOUBLE ELSE 1 END
                ) * lx_likeness(reaches, weights, met.square * lemmas.square)
            ),
            min(poles)
        ) AS score
    FROM met
    JOIN lx_word_portraits AS lemmas USING (portrait_id)
    WHERE lemmas.lexicon_id = $lexicon_id
        AND CASE WHEN $pos IS NULL THEN is_any_lemma ELSE is_lemma AND lemmas.pos = $pos END
        AND lx_comparable(met.pos, met.parts, lemmas.pos, lemmas.parts)
    GROUP BY form_id
    ORDER BY score DESC, form_id
    LIMIT $k + 32
),
asked AS (SELECT $word AS word)
SELECT DISTINCT $word AS query, form AS word, score
FROM leaders
JOIN lx_word_portraits USING (form_id)
ANTI JOIN lx_own_forms('asked', $lexicon_id) ON item = form
WHERE lexicon_id = $lexicon_id AND score > 0
ORDER BY score DESC, form
LIMIT $k;
