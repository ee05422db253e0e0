-- Inflecting English words. A lexicon lists irregular forms without saying which is which, so their shapes decide.

-- The Penn tags that a word can be given.
CREATE MACRO lx_inflection_tag(lx_tag) AS CASE WHEN lx_tag IS NOT NULL THEN lx_choice('tag', upper(lx_tag), [
    'NN', 'NNS', 'NNP', 'NNPS', 'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'VBZ', 'JJ', 'JJR', 'JJS', 'RB', 'RBR', 'RBS'
]) END;

-- The tag of a form, given its base and part of speech. A past tense that is also a participle counts as VBD.
CREATE MACRO lx_tag_of_form(lx_form, lx_base, lx_letter) AS CASE
    WHEN lx_letter = 'n' THEN CASE WHEN lx_form = lx_base THEN 'NN' ELSE 'NNS' END
    WHEN lx_letter IN ('a', 'r') THEN CASE WHEN lx_letter = 'a' THEN 'JJ' ELSE 'RB' END || CASE
        WHEN lx_form = lx_base THEN '' WHEN regexp_matches(lx_form, 'st$') THEN 'S' ELSE 'R'
    END
    WHEN lx_letter <> 'v' THEN NULL
    WHEN lx_form = lx_base THEN 'VB'
    WHEN regexp_matches(lx_form, '^(am|are)(_|$)') THEN 'VBP'
    WHEN regexp_matches(lx_form, '^[^_]*ing(_|$)') THEN 'VBG'
    WHEN regexp_matches(lx_form, '^[^_]*s(_|$)') AND NOT regexp_matches(lx_form, '^was(_|$)') THEN 'VBZ'
    WHEN regexp_matches(lx_form, '^([^_]*(en|wn|rne?|ain|[dg]one)|begun|(dr|shr|st|s)unk|(r|spr|s)ung|swum)(_|$)') THEN 'VBN'
    ELSE 'VBD'
END;

-- A word with a tag's regular ending. Long adjectives and adverbs take `more` and `most`.
CREATE MACRO lx_regular_form(lx_word, lx_tag) AS CASE
    WHEN lx_tag IN ('NNS', 'VBZ') THEN CASE
        WHEN lx_tag = 'NNS' AND regexp_matches(lx_word, '([^aiosu]s|^(news|series|species))$') THEN lx_word
        WHEN lx_tag = 'NNS' AND regexp_matches(lx_word, 'sis$') THEN lx_word[:-3] || 'es'
        WHEN lx_tag = 'NNS' AND regexp_matches(lx_word, 'man$') AND NOT regexp_matches(lx_word, '(?i)(hu|^ger|^ro|^sha|talis|otto|cai)man$')
            THEN lx_word[:-3] || 'en'
        WHEN regexp_matches(lx_word, '([^aeiou]|qu)y$') THEN lx_word[:-2] || 'ies'
        WHEN regexp_matches(lx_word, '(stomach|epoch|[ino]arch|tech)$') THEN lx_word || 's'
        WHEN regexp_matches(lx_word, '([sxz]|[cs]h)$') OR (lx_tag = 'VBZ' AND regexp_matches(lx_word, '[^aeiou]o$'))
            THEN lx_word || 'es'
        ELSE lx_word || 's'
    END
    WHEN lx_tag IN ('JJR', 'JJS', 'RBR', 'RBS') AND NOT regexp_full_match(
        lx_word, '(?i)[^aeiouy]*[aeiouy]+[^aeiouy]*(e|ow|le|[^l]y)?|early|clever|quiet'
    ) OR regexp_matches(lx_tag || lx_word, '^(JJ|RB)[RS].*[^e]ed$') AND lx_word <> 'red'
        THEN CASE WHEN lx_tag LIKE '%R' THEN 'more ' ELSE 'most ' END || lx_word
    WHEN length(lx_tag) = 3 AND lx_tag NOT IN ('NNP', 'VBP') THEN CASE
        WHEN regexp_full_match(lx_word, '(qu|[^aeiou]*)[aeiou][bdgklmnprtv]') THEN lx_word || lx_word[-1]
        WHEN lx_tag = 'VBG' THEN regexp_replace(regexp_replace(lx_word, '(..[^eoy]|.[^eoyb])e$', '\1'), '^(.)i$', '\1y')
        ELSE regexp_replace(regexp_replace(lx_word, '([^aeiou])y$', '\1i'), 'e$', '')
    END || CASE WHEN lx_tag = 'VBG' THEN 'ing' WHEN lx_tag LIKE 'V%' THEN 'ed' WHEN lx_tag LIKE '%R' THEN 'er' ELSE 'est' END
    ELSE lx_word
END;

-- One row per word and tag for which WordNet's list misleads. It leaves out forms that equal their base, and has
-- archaic ones such as wrought and camerae. A NULL form means the regular one.
CREATE MACRO lx_settled_forms() AS TABLE
SELECT lx_base, lx_settled_tag, CASE lx_way WHEN 'same' THEN lx_base ELSE nullif(lx_way, 'regular') END AS lx_settled
FROM (
    SELECT unnest(string_split(lx_bases, ' ')) AS lx_base, lx_by_tag.* EXCLUDE (lx_bases)
    FROM (
        SELECT unnest(string_split(lx_tags, ' ')) AS lx_settled_tag, lx_way, lx_bases
        FROM (VALUES
            ('VBD VBN', 'same', 'beset bet bid broadcast burst cast cost cut forecast hit hurt input let misread offset '
                || 'output proofread put quit read recast reread reset rid set shed shut slit split spread sublet thrust '
                || 'typeset undercut upset'),
            ('VBD', 'same', 'beat browbeat'),
            ('VBN', 'same', 'become come outrun overcome overrun rerun run'),
            ('VBD VBN', 'regular', 'abide address bless bypass chide clothe coordinate curse dive gild gird gnaw heave lean '
                || 'melt overflow shave ski thrive transfix work'),
            ('VBZ VBG', 'regular', 'coordinate program swap'),
            ('VBD', 'was', 'be'), ('VBP', 'are', 'be'), ('VBG', 'being', 'be'), ('VBD VBN', 'spat', 'spit'),
            ('VBN', 'borne', 'bear'), ('VBD', 'forbade', 'forbid'), ('VBN', 'slid', 'slide'), ('VBD', 'smote', 'smite'),
            ('VBG', 'singeing', 'singe'),
            ('NNS', 'same', 'aircraft bison cattle cod deer fish moose offspring people police salmon sheep spacecraft '
                || 'swine trout'),
            ('NNS', 'regular', 'antenna aorta auditorium bandit beef brother bureau bus camera colon concerto cry dogma '
                || 'formula gas genius lemma mamma pea penny soprano stadium taxi tempo torso vacuum'),
            ('NNS', 'people', 'person'), ('NNS', 'lenses', 'lens'), ('JJS', 'best', 'well'),
            ('JJR RBR', 'farther', 'far'), ('JJS RBS', 'farthest', 'far'), ('JJR RBR', 'less', 'little'),
            ('JJS RBS', 'least', 'little'), ('JJR RBR', 'more', 'many much'), ('JJS RBS', 'most', 'many much'),
            ('RBR', 'worse', 'badly'), ('RBS', 'worst', 'badly')
        ) AS lx_rows (lx_tags, lx_way, lx_bases)
    ) AS lx_by_tag
) AS lx_each;

-- Each row of a table (lx_text, lx_tag, lx_lexicon_id), with that lemma's form for the tag as lx_inflected. A phrase
-- inflects at its head: looked up, courts of law, field mice.
CREATE MACRO lx_inflections(lx_lemmas) AS TABLE
WITH lx_split AS (
    SELECT lx_row.*, replace(lx_tag, 'NNPS', 'NNS') AS lx_wanted, CASE lx_tag[1]
        WHEN 'V' THEN regexp_extract(lx_text, '(?s)^([^ _]*-)?([^ _]*)(.*)$', ['before', 'head', 'after'])
        WHEN 'N' THEN regexp_extract(lx_text, '(?s)^(.*?)([^ _-]*)([ _-](?:of|in|at)[ _-].*|)$', ['before', 'head', 'after'])
        ELSE {'before': '', 'head': lx_text, 'after': ''}
    END AS lx_parts
    FROM query_table(lx_lemmas) AS lx_row
),

-- Of several listed forms, the one that is most like its base. A past tense serves for a missing participle.
lx_listed AS (
    SELECT
        lx_lexicon, lx_base, lx_for,
        arg_min(lx_form, (lx_for <> lx_its_tag, levenshtein(lx_form, lx_base), lx_form)) AS lx_listed_form
    FROM (
        SELECT *, unnest(CASE lx_its_tag WHEN 'VBD' THEN ['VBD', 'VBN'] ELSE [lx_its_tag] END) AS lx_for
        FROM (
            SELECT
                lx_odd.lexicon_id AS lx_lexicon, lx_odd.base AS lx_base, lx_odd.form AS lx_form,
                lx_tag_of_form(lx_odd.form, lx_odd.base, lx_odd.pos) AS lx_its_tag
            FROM lx_exceptions AS lx_odd
            WHERE lx_odd.form <> lx_odd.base
        ) AS lx_tagged
    ) AS lx_uses
    GROUP BY lx_lexicon, lx_base, lx_for
)

SELECT lx_split.* EXCLUDE (lx_wanted, lx_parts), CASE
    WHEN NOT regexp_matches(lower(lx_own.language), '^(eng?|und)(-|$)')
        THEN lx_fail('Only English can be inflected, and the lexicon ' || lx_own.name || ' is in another language.')::VARCHAR
    WHEN lx_tag IS NULL THEN NULL
    WHEN lx_parts.head = '' THEN lx_text
    ELSE lx_parts.before || coalesce(
        lx_cased_like(CASE WHEN lx_special.lx_base IS NULL THEN lx_listed_form ELSE lx_settled END, lx_parts.head),
        lx_regular_form(lx_parts.head, lx_wanted)
    ) || lx_parts.after
END AS lx_inflected
FROM lx_split
LEFT JOIN lx_lexicons AS lx_own ON lx_own.lexicon_id = lx_lexicon_id
LEFT JOIN lx_settled_forms() AS lx_special ON lx_special.lx_base = lower(lx_parts.head) AND lx_settled_tag = lx_wanted
LEFT JOIN lx_listed ON lx_lexicon = lx_lexicon_id AND lx_listed.lx_base = lower(lx_parts.head) AND lx_for = lx_wanted;

-- A form with a capital first letter if its base has one.
CREATE MACRO lx_cased_like(lx_form, lx_base) AS
    CASE WHEN lx_base[1] = lower(lx_base[1]) THEN lx_form ELSE upper(lx_form[1]) || lx_form[2:] END;

-- An English lemma in the form that a Penn tag names: NNS, VBD, VBG, VBN, VBP, VBZ, JJR, JJS, RBR or RBS. The tag
-- of a base form leaves it as it is. A word that the lexicon lacks is taken to be regular.
-- Example: SELECT inflect('buy', 'VBD')
CREATE MACRO inflect(lemma, tag, lexicon := NULL) AS (
    WITH lx_one_lemma (lx_text, lx_tag, lx_lexicon_id) AS (
        VALUES (lemma::VARCHAR, lx_inflection_tag(tag::VARCHAR), lx_lexicon_id(lexicon))
    )
    SELECT lx_inflected FROM lx_inflections('lx_one_lemma') AS lx_done
);

-- A lemma inflected as another word is, by that word's likeliest reading in a part of speech that the lemma has. With
-- no such reading it stays as it is.
-- Example: SELECT inflect_like('purchase', 'bought')
CREATE MACRO inflect_like(lemma, word, pos := NULL, lexicon := NULL) AS (
    WITH lx_given AS (
        FROM (VALUES (lemma::VARCHAR, word::VARCHAR, pos::VARCHAR, lexicon::VARCHAR, lx_lexicon_id(lexicon)))
            AS lx_args (lx_lemma, lx_other, lx_its_pos, lx_called, lx_within)
    ),
    lx_with_parts AS (
        SELECT lx_lemma, lx_other, lx_its_pos, lx_called, lx_within, list(lx_own.pos) FILTER (lx_own.base = lx_own.form) AS lx_parts
        FROM lx_given
        LEFT JOIN lx_forms AS lx_own ON lx_own.form = lx_word_key(lx_lemma) AND lx_own.lexicon_id = lx_within
        GROUP BY lx_lemma, lx_other, lx_its_pos, lx_called, lx_within
    ),
    lx_one_lemma AS (
        SELECT lx_lemma AS lx_text, lx_within AS lx_lexicon_id, coalesce((
            SELECT arg_min(lx_tag_of_form(lx_reading.form, lx_reading.base, lx_reading.pos), lx_reading.rank)
            FROM lx_word_asked(lx_other, lx_its_pos, lx_called) AS lx_asked
            JOIN lx_forms AS lx_reading ON lx_reading.form_id = lx_form_id
            WHERE lx_reading.pos = coalesce(lx_letter, lx_reading.pos) AND coalesce(list_contains(lx_parts, lx_reading.pos), true)
        ), 'NN') AS lx_tag
        FROM lx_with_parts
    )
    SELECT lx_inflected FROM lx_inflections('lx_one_lemma') AS lx_done
);
