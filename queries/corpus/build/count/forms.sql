-- One row per part of a text, in order, as a form. `word` is NULL if it is no token. `counted` is what is counted,
-- before it is folded or lemmatised, and `phrasal` is what phrases are matched against.
-- A token that its source gave is spelt plainly too, unless the whole corpus is taken as it stands.
WITH read AS (
    SELECT
        *,
        CASE
            WHEN given IS NULL AND regexp_full_match(written, '[!-%(-~]+') THEN written  -- plain ASCII, as most are
            WHEN given IS NULL THEN lx_token_word(written)
            WHEN $tokenized OR $language IS NULL THEN given
            ELSE lx_plain_spelling(given)
        END AS spelt,
        if($fold_case, lower(spelt), spelt) AS mark,
        if(mark NOT IN ('', '<s>', '</s>'), spelt, NULL) AS token
    FROM lx_parts
)
SELECT
    lx_plain_spelling(token) AS word,
    if(given IS NULL AND written = chr(10), '', written) AS written,
    space, lemma, pos, tag,
    if(lx_is_counted(token, $punctuation), token, NULL) AS counted,
    if($language IS NULL, counted, token) AS phrasal,
    coalesce(mark = '</s>', false) AS ends,
    NULL::VARCHAR AS synset, 1::SMALLINT AS span, lemma IS NOT NULL AS lemma_given, pos IS NOT NULL AS pos_given
FROM read;
