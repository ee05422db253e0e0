-- Each text of lx_texts, in order, with its coherence.
SELECT
    text,
    sentence_coherence(
        text, measure := $measure, senses := $senses, ic := $ic, lexicon := $lexicon, corpus := $corpus
    ) AS score
FROM lx_texts
ORDER BY position;
