-- Makes lx_training, the tokens of lx_tagged (sentence, word, tag, brown) as lx_tagger_words reads them, each with its
-- `gold` Universal tag. The Penn Treebank's tags and Brown's are mapped by the Universal Dependencies guidelines.
CREATE OR REPLACE TEMP TABLE lx_training AS
WITH by_tag (gold, penn, brown) AS (VALUES
    ('NOUN', 'NN NNS', 'NN NNS NR NRS'), ('PROPN', 'NNP NNPS', 'NP NPS'),
    ('VERB', 'VB VBD VBG VBN VBP VBZ', 'VB VBD VBG VBN VBZ HV HVD HVG HVN HVZ DO DOD DOZ'),
    ('AUX', 'MD', 'MD BE BED BEDZ BEG BEM BEN BER BEZ'),
    ('ADJ', 'JJ JJR JJS', 'JJ JJR JJS JJT AP OD'), ('ADV', 'RB RBR RBS WRB', 'RB RBR RBT RN QL QLP WQL WRB ABL'),
    ('ADP', 'IN RP', 'IN RP'), ('PRON', 'PRP PRP$ WP WP$ WDT EX', 'PN PP PPL PPLS PPO PPS PPSS WP WPO WPS WDT EX'),
    ('DET', 'DT PDT', 'AT ABN ABX DT DTI DTS DTX'), ('NUM', 'CD', 'CD'), ('PART', 'TO POS', 'TO *'),
    ('CCONJ', 'CC', 'CC'), ('SCONJ', '', 'CS'), ('INTJ', 'UH', 'UH')
),
tags AS (
    SELECT gold, false AS brown, unnest(string_split(penn, ' ')) AS bare FROM by_tag
    UNION ALL
    SELECT gold, true, unnest(string_split(brown, ' ')) FROM by_tag
),
-- Brown marks titles, headlines, possessives, negations and contractions on the tag.
types AS (
    SELECT *, if(brown, regexp_extract(upper(tag), '^(\*|[A-Z]+)'), tag) AS bare FROM (SELECT DISTINCT tag, brown FROM lx_tagged)
),
mapped AS (
    SELECT id, sentence, word, lower(word) AS plain, tag, bare, gold
    FROM lx_tagged JOIN types USING (tag, brown) LEFT JOIN tags USING (bare, brown)
),
placed AS (
    SELECT
        *, lead(gold) OVER onward AS next, lead(bare) OVER onward AS next_tag,
        lead(bare, 2) OVER onward AS second_tag, lead(gold, 2) OVER onward AS second,
        lag(bare) OVER onward = 'EX' AS after_there
    FROM mapped
    WINDOW onward AS (PARTITION BY sentence ORDER BY id)
)
SELECT id, 0 AS document, sentence, word, NULL::VARCHAR AS lemma, NULL::VARCHAR AS pos, $lexicon_id AS lexicon_id, CASE gold
    WHEN 'VERB' THEN CASE
        WHEN after_there THEN gold
        WHEN plain IN ('be', 'am', 'is', 'are', 'was', 'were', 'been', 'being', '''s', '''re', '''m', '''ve', '''d') THEN 'AUX'
        WHEN plain SIMILAR TO '(ha(ve|s|d|ving))(n''t)?' AND (
            next_tag IN ('VBN', 'VBD', 'BEN', 'HVN') OR (next IN ('ADV', 'PART', 'PRON') AND second_tag IN ('VBN', 'BEN', 'HVN'))
        ) THEN 'AUX'
        WHEN plain SIMILAR TO '(do|does|did)n''t' OR (plain IN ('do', 'does', 'did') AND (
            next_tag IN ('VB', '*') OR (next IN ('ADV', 'PRON') AND second IN ('VERB', 'ADV'))
        )) THEN 'AUX'
        ELSE gold
    END
    WHEN 'AUX' THEN if(after_there AND bare <> 'MD', 'VERB', gold)
    WHEN 'NOUN' THEN CASE
        WHEN plain SIMILAR TO '(some|any|every|no)(thing|one|body)|none' THEN 'PRON'
        WHEN (tag LIKE '%-tl%' OR (bare = 'NR' AND plain SIMILAR TO '(mon|tues|wednes|thurs|fri|satur|sun)day')) AND word <> plain THEN 'PROPN'
        ELSE gold
    END
    WHEN 'ADV' THEN CASE WHEN plain IN ('not', 'n''t') THEN 'PART' WHEN plain = 'such' THEN 'ADJ' ELSE gold END
    WHEN 'ADP' THEN CASE
        WHEN plain IN ('that', 'if', 'because', 'whether', 'although', 'though', 'while', 'unless', 'whereas') THEN 'SCONJ'
        WHEN plain LIKE '%ing' AND plain <> 'during' THEN 'VERB'
        ELSE gold
    END
    WHEN 'PART' THEN if(bare = 'TO' AND next NOT IN ('VERB', 'AUX', 'ADV'), 'ADP', gold)
    WHEN 'DET' THEN if(
        plain IN ('this', 'that', 'these', 'those') AND coalesce(next, '') NOT IN ('NOUN', 'PROPN', 'ADJ', 'NUM'), 'PRON', gold
    )
    ELSE gold
END AS gold
FROM placed;
