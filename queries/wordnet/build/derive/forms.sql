-- Fills lx_forms with every lemma, listed exception and, in English, regular inflection, and with the looser
-- spellings that stand for them. It replaces any rows of the lexicon.
-- The rules are those of morphy(7) run backwards: a base loses `stem_end` and gains `ending`.
DELETE FROM lx_forms WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_forms
WITH language AS (
    SELECT regexp_extract(lower(language), '^[a-z]*') FROM lx_lexicons WHERE lexicon_id = $lexicon_id
),
bases AS (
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
    WHERE lx_is_english((FROM language))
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
        -- Numerals and the shortest adjectives have no degrees: der is not d + er, nor liver liv + er.
        AND NOT (pos = 'a' AND regexp_full_match(head, '..?|.*\d|d?c{0,3}(xc|xl|l?x{0,4})(ix|iv|v?i{0,4})'))
        AND NOT (stem_end = 'e' AND length(head) = 2)  -- bing is not be + ing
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
),
-- A source may mark a lemma as doubtful (!), put a joint in it (+), or add a part in brackets that can be left out.
-- Chinese adjectives and adverbs are listed with a particle, and Japanese verbal nouns with their verb.
unannotated AS (
    SELECT trim(spelling, '_') AS form, pos, base
    FROM (
        SELECT pos, base, regexp_replace(form, '^[!?]+|(\p{Han}|\p{Hiragana}|\p{Katakana}|ー)\+', '\1', 'g') AS whole
        FROM readings
        WHERE regexp_matches(form, '[!?+(\[|的地る]')
    ), unnest([
        regexp_replace(whole, '[()\[\]|]', '', 'g'),
        regexp_replace(whole, '_?(\(.*?\)|\[.*?\]|\|.*?\|)', '', 'g'),
        CASE
            WHEN (FROM language) IN ('zh', 'zho', 'cmn') AND pos IN ('a', 'r') THEN regexp_replace(whole, '[的地]$', '')
            WHEN (FROM language) IN ('ja', 'jpn') AND pos = 'v' THEN regexp_replace(whole, '\+?する$', '')
        END
    ]) AS each (spelling)
),
-- A word typed with no marks may be any that has some. One that could be a hundred lemmas tells none.
looser AS (
    FROM (
        SELECT unnest([form, lx_unmarked(form)]) AS form, pos, base FROM unannotated
        UNION
        SELECT lx_unmarked(form), pos, base FROM readings WHERE strlen(form) > length(form)
    )
    ANTI JOIN readings USING (form, pos, base)
    WHERE form <> ''
    QUALIFY count(*) OVER (PARTITION BY form) < 100
),
-- A tag or two for stamen do not make stamina its plural, where that is a noun with other meanings.
doubtful AS (
    SELECT exceptions.*, true AS is_doubtful
    FROM exceptions
    JOIN bases USING (base, pos)
    JOIN lx_senses AS own ON own.word = form AND own.pos = exceptions.pos AND own.lexicon_id = $lexicon_id
    LEFT JOIN lx_senses AS shared ON shared.synset_id = own.synset_id AND shared.word = base
    WHERE exceptions.pos = 'n' AND bases.tag_count <= 2
    GROUP BY ALL
    HAVING count(shared.word) = 0
)
SELECT
    $lexicon_id, form, pos, base, tag_count,
    row_number() OVER (
        PARTITION BY form
        ORDER BY loose, if(is_doubtful, 0, tag_count) DESC, base <> form, instr('ravn', pos) DESC, base, pos
    ),
    dense_rank() OVER (ORDER BY form) + (SELECT coalesce(max(form_id), 0) FROM lx_forms) AS form_id,
    loose
FROM (SELECT *, false AS loose FROM readings UNION ALL SELECT *, true FROM looser)
JOIN bases USING (base, pos)
LEFT JOIN doubtful USING (form, pos, base)
ORDER BY form_id, 6;
