-- One row per pair, side and distinct content word, with idf = ln((N + 2) / (n + 1)). From WordNet, n is the
-- lemma's tag count and N the sum of all; from a named corpus they count sentences, or tokens if it has none.
CREATE MACRO lx_text_idf(lx_texts) AS TABLE
WITH lx_tagged AS MATERIALIZED (
    SELECT lx_senses.lexicon_id, lx_senses.word, sum(lx_senses.tag_count) AS uses
    FROM lx_senses
    WHERE lx_senses.tag_count > 0
    GROUP BY lx_senses.lexicon_id, lx_senses.word
),

lx_all_tagged AS (SELECT lx_tagged.lexicon_id, sum(lx_tagged.uses) AS uses FROM lx_tagged GROUP BY lx_tagged.lexicon_id),

lx_types AS MATERIALIZED (
    SELECT
        lx_word.pair,
        lx_word.side,
        lx_word.word,
        lx_word.lemma,
        lx_word.lexicon_id,
        lx_corpora.corpus_id,
        CASE WHEN lx_corpora.lemmatize THEN lx_word.lemma ELSE lx_word.word END AS counted_as,
        min(lx_word.place) AS place
    FROM lx_text_content_words(lx_texts, 'idf') AS lx_word
    LEFT JOIN lx_corpora ON lx_corpora.name = lx_word.corpus
    GROUP BY ALL
),

lx_counted AS (SELECT lx_types.corpus_id, lx_types.counted_as AS word FROM lx_types)

SELECT
    lx_types.*,
    CASE
        WHEN lx_types.corpus_id IS NULL THEN ln((coalesce(lx_all_tagged.uses, 0) + 2) / (coalesce(lx_own.uses, 0) + 1))
        ELSE ln(
            (coalesce(lx_corpora.sentences, lx_corpora.tokens) + 2)
            / (least(coalesce(lx_seen.sentences, lx_seen.count, 0), lx_corpora.sentences) + 1)
        )
    END AS idf
FROM lx_types
LEFT JOIN lx_tagged AS lx_own ON lx_own.lexicon_id = lx_types.lexicon_id AND lx_own.word = lx_types.lemma
LEFT JOIN lx_all_tagged ON lx_all_tagged.lexicon_id = lx_types.lexicon_id
LEFT JOIN lx_corpora ON lx_corpora.corpus_id = lx_types.corpus_id
LEFT JOIN lx_text_corpus_words('lx_counted') AS lx_seen
    ON lx_seen.corpus_id = lx_types.corpus_id AND lx_seen.word = lx_types.counted_as;

-- Similarity weighted by idf (equations 4-8): one row per distinct content word of either text. Its strength
-- is 1 if the other text has its lemma, else its greatest 1 / (1 + jcn_distance) to a word there, at their
-- best senses. As the work is quadratic, only each text's 200 words of highest idf are compared so.
CREATE MACRO lx_idf_matches(lx_texts, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_weighted AS MATERIALIZED (
    SELECT
        lx_word.*,
        lx_word.idf / sum(lx_word.idf) OVER (PARTITION BY lx_word.pair, lx_word.side) / 2 AS weight,
        row_number() OVER (
            PARTITION BY lx_word.pair, lx_word.side ORDER BY lx_word.idf DESC, lx_word.word
        ) <= 200 AS compared
    FROM lx_text_idf(lx_texts) AS lx_word
),

lx_crossed AS MATERIALIZED (
    SELECT
        lx_one.pair,
        lx_one.side,
        lx_one.place,
        lx_other.place AS match_place,
        lx_other.word AS match,
        least(lx_one.word, lx_other.word) AS a,
        greatest(lx_one.word, lx_other.word) AS b
    FROM lx_weighted AS lx_one
    JOIN lx_weighted AS lx_other ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side
    WHERE lx_one.compared AND lx_other.compared AND lx_one.lemma <> lx_other.lemma
),

lx_apart AS (FROM lx_text_word_scores('lx_crossed', 'jcn_distance', lx_ic_name, lx_lexicon)),

lx_links AS (
    SELECT lx_crossed.* EXCLUDE (a, b), 'jcn' AS relation, 1 / (1 + lx_apart.score) AS strength
    FROM lx_crossed JOIN lx_apart USING (a, b)
    UNION ALL
    SELECT lx_one.pair, lx_one.side, lx_one.place, lx_other.place, lx_other.word, 'same', 1
    FROM lx_weighted AS lx_one
    JOIN lx_weighted AS lx_other
        ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side AND lx_other.lemma = lx_one.lemma
)

FROM lx_text_best_links('lx_weighted', 'lx_links');
