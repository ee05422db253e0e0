-- The form for one tag of $low, and of each lemma up to $high that has the tag's part of speech.
WITH lemmas AS (
    SELECT lx_text, lx_inflection_tag($tag) AS lx_tag, $lexicon_id AS lx_lexicon_id
    FROM (
        SELECT $low AS lx_text
        UNION
        SELECT lemma
        FROM lx_senses
        WHERE lexicon_id = $lexicon_id AND pos = lx_pos_letter($tag) AND lemma BETWEEN $low AND $high AND $low < $high
    )
)

SELECT lx_text, lx_inflected FROM lx_inflections('lemmas') ORDER BY lx_text;
