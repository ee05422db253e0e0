-- Records the tagger, and stores its forms: those of the lexicon and of lx_training. lx_term_weights has the content
-- lemmas (term_id, weight). With no tagged text, a word's tag is that of its likeliest reading.
INSERT INTO lx_taggers
VALUES ($lexicon_id, $name, $source, $checksum, '{}', $licence, $lacks);

INSERT INTO lx_tagger_forms
WITH readings AS (
    SELECT
        form, arg_min(pos, rank) AS likeliest,
        min(base) FILTER (pos = 'v' AND base IN ('be', 'have', 'do')) AS auxiliary,
        -- A capital marks an inflection, and a question mark a reading that was never tagged.
        string_agg(if(base = form, pos, upper(pos)) || if(tag_count = 0, '?', ''), '' ORDER BY rank) AS readings
    FROM lx_forms
    WHERE lexicon_id = $lexicon_id AND NOT contains(form, '_')
    GROUP BY form
),
counts AS (
    SELECT lower(word) AS form, gold, count(*) AS count, sum(count(*)) OVER (PARTITION BY form) AS total
    FROM lx_training
    WHERE gold IS NOT NULL
    GROUP BY form, gold
),
-- Rare words are left out, so that the model learns what to do with words that it has not seen.
usual AS (
    SELECT
        form, list(gold ORDER BY count DESC, gold)[:3]::VARCHAR AS tags,
        min(gold) FILTER (total >= 50 AND count >= 0.995 * total AND gold NOT IN ('NOUN', 'PROPN')) AS tag
    FROM counts
    WHERE total >= 6 AND count >= 0.08 * total
    GROUP BY form
)
SELECT
    $lexicon_id, lx_tagger_key($lexicon_id, form),
    lx_tagger_key($lexicon_id, coalesce(tags, readings)), lx_tagger_key($lexicon_id, coalesce(readings, '')),
    if(EXISTS (FROM lx_training), tag, lx_universal_tag(likeliest)),
    auxiliary, term_id, weight
FROM readings
FULL JOIN usual USING (form)
LEFT JOIN (FROM lx_terms JOIN lx_term_weights USING (term_id)) USING (form)
ORDER BY 2;
