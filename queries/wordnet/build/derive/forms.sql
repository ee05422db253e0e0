-- Fills lx_forms with every lemma, listed exception and, in English, regular inflection.
-- The rules are those of morphy(7) run backwards: a base loses `stem_end` and gains `ending`.
INSERT INTO lx_forms
WITH bases AS (
    SELECT word AS base, pos, sum(tag_count) AS tag_count
    FROM lx_senses
    WHERE lexicon_id = $lexicon_id
    GROUP BY ALL
),
exceptions AS (
    SELECT form, pos, base FROM lx_exceptions WHERE lexicon_id = $lexicon_id
),
rules (pos, stem_end, ending) AS (VALUES
    ('n', '', 's'), ('n', 's', 'ses'), ('n', 'f', 'ves'), ('n', 'x', 'xes'), ('n', 'z', 'zes'),
    ('n', 'ch', 'ches'), ('n', 'sh', 'shes'), ('n', 'man', 'men'), ('n', 'y', 'ies'),
    ('v', '', 's'), ('v', 'y', 'ies'), ('v', 's', 'ses'), ('v', 'x', 'xes'), ('v', 'z', 'zes'),
    ('v', 'ch', 'ches'), ('v', 'sh', 'shes'), ('v', 'o', 'oes'), ('v', 'i', 'ies'),
    ('v', 'e', 'ed'), ('v', '', 'ed'), ('v', 'e', 'ing'), ('v', '', 'ing'),
    ('a', '', 'er'), ('a', '', 'est'), ('a', 'e', 'er'), ('a', 'e', 'est')
),
-- A phrase inflects at its head: look(s) up, court(s) of law, mother(s)-in-law, cup(s)ful.
phrases AS (
    SELECT
        base,
        pos,
        CASE pos
            WHEN 'v' THEN split_part(base, '_', 1)
            WHEN 'n' THEN regexp_replace(base, '(_(of|in|at|general)(_.*|$)|-(of|in|at)-.*|ful$)', '')
        END AS head
    FROM bases
    WHERE head <> base AND length(head) > 1
),
heads AS (
    SELECT base, pos, head, tail
    FROM (
        SELECT base, pos, base AS head, '' AS tail FROM bases
        UNION ALL
        SELECT base, pos, head, base[length(head) + 1:] FROM phrases
    )
    WHERE (SELECT regexp_matches(lower(language), '^eng?(-|$)') FROM lx_lexicons WHERE lexicon_id = $lexicon_id)
),
-- Hoping is not from hop, which is listed as hopping, when hope is there to explain it.
doubling AS (
    SELECT exceptions.base AS head, exceptions.pos
    FROM exceptions
    SEMI JOIN bases ON bases.base = exceptions.base || 'e' AND bases.pos = exceptions.pos
    WHERE starts_with(form, exceptions.base || exceptions.base[-1])
    GROUP BY ALL
),
regular AS (
    SELECT heads.*, left(head, length(head) - length(stem_end)) || ending AS inflected
    FROM heads
    JOIN rules USING (pos)
    LEFT JOIN doubling USING (head, pos)
    WHERE ends_with(head, stem_end)
        AND NOT (stem_end = '' AND ending <> 's' AND doubling.head IS NOT NULL)
        AND NOT (stem_end = '' AND ends_with(head, 'e') AND starts_with(ending, 'e'))
),
readings AS (
    SELECT base AS form, pos, base FROM bases
    UNION
    FROM exceptions
    UNION
    SELECT form || tail, pos, heads.base
    FROM heads
    JOIN (SELECT form, pos, base AS head FROM exceptions) USING (head, pos)
    WHERE tail <> ''
    UNION
    -- Discuss is not discus + s, us is not u + s, and was is not wa + s.
    SELECT inflected || tail, regular.pos, regular.base
    FROM regular
    ANTI JOIN exceptions ON exceptions.form = inflected AND exceptions.pos = regular.pos
    WHERE NOT ends_with(inflected, 'ss')
        AND length(inflected) > 2
        AND NOT (regular.pos = 'n' AND inflected IN (FROM lx_function_words) AND length(inflected) = 3)
)
SELECT
    $lexicon_id, form, pos, base, tag_count,
    row_number() OVER (PARTITION BY form ORDER BY tag_count DESC, base <> form, instr('ravn', pos) DESC, base, pos)
FROM readings
JOIN bases USING (base, pos)
ORDER BY form, 6;
