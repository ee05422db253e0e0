-- Fills lx_text_forms for $lexicon_id from its surface forms and lx_frequencies(word, commonness).
-- Records their $source, unless it is NULL, and leaves the temporary table lx_term_senses for the next step.
DELETE FROM lx_text_forms WHERE lexicon_id = $lexicon_id;
DELETE FROM lx_text_frequencies WHERE lexicon_id = $lexicon_id;
INSERT INTO lx_text_frequencies SELECT $lexicon_id, $source, $licence WHERE $source IS NOT NULL;

CREATE OR REPLACE TEMP MACRO lx_bare_letters(word) AS
    CASE WHEN strlen(word) = length(word) THEN word ELSE lx_unmarked(lx_closed_up(word)) END;

-- wordfreq, the lexicon and the tokeniser each treat marks in their own way, so words are matched without them.
CREATE OR REPLACE TEMP TABLE lx_commonness AS
SELECT lx_bare_letters(word) AS word, max(commonness) AS commonness FROM lx_frequencies GROUP BY ALL;

-- One row per lemma and synset. 1 / sense number orders the senses that were never tagged.
CREATE OR REPLACE TEMP TABLE lx_lemma_senses AS
WITH counted AS (
    SELECT word AS lemma, synset_id, max(tag_count + 1 / greatest(sense_number, 1)) AS uses,
        min(member_number) AS member_number
    FROM lx_senses
    WHERE lexicon_id = $lexicon_id
    GROUP BY ALL
)

SELECT
    counted.*, synsets.node_id, synsets.pos, synsets.lexfile,
    counted.uses / sum(counted.uses) OVER (PARTITION BY counted.lemma) AS probability
FROM counted JOIN lx_synsets AS synsets USING (synset_id);

-- One row per form, with the lemma that it is read as.
CREATE OR REPLACE TEMP TABLE lx_readings AS
-- 'twelve' is read as '12', since it heads a synset that has those digits and mostly means that.
WITH numerals AS (
    SELECT spelled.lemma, min(digits.lemma) AS digits
    FROM lx_lemma_senses AS spelled JOIN lx_lemma_senses AS digits USING (synset_id)
    WHERE spelled.member_number = 1 AND spelled.probability >= 0.25 AND regexp_full_match(spelled.lemma, '[a-z]{3,}')
        AND regexp_full_match(digits.lemma, '\d+(st|nd|rd|th)?')
    GROUP BY spelled.lemma
),

-- Where two sources give one form, the lower priority wins: am is a verb before it is a.m.
candidates AS (
    SELECT word AS form, lemma, 'negation' AS kind, 1 AS priority FROM lx_negations
    UNION ALL
    SELECT 'an', 'a', 'function', 1
    UNION ALL
    SELECT lemma, digits, 'number', 2 FROM numerals
    UNION ALL
    SELECT form, base, 'function', 3 FROM lx_forms
    WHERE lexicon_id = $lexicon_id AND base IN ('be', 'have', 'do') AND rank = 1
    UNION ALL
    -- 'us' is as often the country.
    SELECT word, word, 'function', 4 FROM lx_function_words WHERE word <> 'us' AND NOT contains(word, '''')
    UNION ALL
    SELECT unnest(['%', '$', '€', '£']), unnest(['percent', 'dollar', 'euro', 'pound']), 'content', 5
    UNION ALL
    SELECT form, base, NULL, 6 FROM lx_forms WHERE lexicon_id = $lexicon_id AND rank = 1
    UNION ALL
    -- wordfreq folds case, which also makes της into τησ and groß into gross.
    SELECT unnest(list_distinct([
        word, regexp_replace(word, 'σ$', 'ς'), if(regexp_matches(language, '^(deu?|ger)\b'), replace(word, 'ss', 'ß'), word)
    ])), word, NULL, 8
    FROM lx_frequencies, lx_lexicons
    WHERE lexicon_id = $lexicon_id AND NOT contains(word, '''')
),

tokenised AS (
    SELECT
        *,
        regexp_full_match(form, '[a-z_]+') AS plain,
        if(plain, replace(form, '_', ' '), array_to_string(lx_normalised_words(form), ' ')) AS tokens
    FROM candidates
)

SELECT
    tokens AS form,
    list_transform(string_split(tokens, ' '), lambda token: lx_text_key(token)) AS keys,
    unnest(min({
        'priority': priority + if(plain OR tokens = form, 0, 4),
        'lemma': lemma,
        'kind': coalesce(kind, if(contains(tokens, ' '), 'content', lx_text_kind(tokens)))
    }))
FROM tokenised
WHERE tokens <> '' AND len(string_split(tokens, ' ')) <= 3
GROUP BY tokens;

CREATE OR REPLACE TEMP TABLE lx_term_ids AS
SELECT
    lemma,
    (row_number() OVER (ORDER BY lemma) + (SELECT coalesce(max(term_id), 0) FROM lx_text_forms))::INTEGER AS term_id
FROM (SELECT DISTINCT lemma FROM lx_readings);

INSERT INTO lx_text_forms BY NAME
WITH classes AS (
    SELECT
        lemma,
        sum(if(lexfile[6:] IN ('animal', 'artifact', 'body', 'food', 'location', 'object', 'plant', 'substance')
            AND pos = 'n', probability, 0)) AS concrete,
        sum(if(pos = 'r', probability, 0)) AS adverb
    FROM lx_lemma_senses
    GROUP BY lemma
)

SELECT
    $lexicon_id AS lexicon_id,
    readings.form,
    lx_text_phrase_key(readings.keys[1], coalesce(readings.keys[2], 0), coalesce(readings.keys[3], 0)) AS form_key,
    ids.term_id,
    readings.kind,
    coalesce(frequencies.commonness, 0) AS commonness,
    coalesce(classes.concrete, 0) AS concrete,
    coalesce(classes.adverb, 0) AS adverb
FROM lx_readings AS readings
JOIN lx_term_ids AS ids ON ids.lemma = readings.lemma
LEFT JOIN classes ON classes.lemma = readings.lemma AND readings.kind = 'content'
LEFT JOIN lx_commonness AS frequencies ON frequencies.word = lx_bare_letters(readings.form)
ORDER BY form_key;

CREATE OR REPLACE TEMP TABLE lx_term_senses AS
SELECT ids.term_id, senses.synset_id, senses.node_id, senses.member_number, senses.probability,
    contains(senses.lemma, '_') AS is_phrase, frequencies.word IS NOT NULL AS is_common
FROM lx_lemma_senses AS senses
JOIN lx_term_ids AS ids USING (lemma)
LEFT JOIN lx_commonness AS frequencies ON frequencies.word = lx_bare_letters(senses.lemma);

DROP TABLE lx_commonness;
DROP MACRO lx_bare_letters;
DROP TABLE lx_lemma_senses;
DROP TABLE lx_readings;
DROP TABLE lx_term_ids;
