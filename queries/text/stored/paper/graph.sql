-- One row per content word of each parse, as a node of the dependency tree without its stop words. `level`
-- counts the nodes from the root down to it. `weight` is its part in the mean, over both texts and their
-- paths from root to leaf, of a path's mean.
CREATE MACRO lx_text_tree_nodes(lx_texts) AS TABLE
WITH RECURSIVE lx_parsed AS MATERIALIZED (
    SELECT
        lx_word.* REPLACE (lower(lx_word.word) AS word, lower(lx_word.lemma) AS lemma),
        regexp_matches(lx_word.word, '[\pL\pN]')
            AND lower(lx_word.word) NOT IN (FROM lx_function_words)
            AND lower(lx_word.lemma) NOT IN (FROM lx_function_words)
            AND lx_word.tag <> 'POS' AS is_content
    FROM lx_text_parsed_words(lx_texts, 'graph') AS lx_word
),

lx_climb AS (
    SELECT lx_parsed.pair, lx_parsed.side, lx_parsed.place, lx_parsed.place AS above, lx_parsed.head, true AS is_content
    FROM lx_parsed
    WHERE lx_parsed.is_content
    UNION
    SELECT lx_climb.pair, lx_climb.side, lx_climb.place, lx_parsed.place, lx_parsed.head, lx_parsed.is_content
    FROM lx_climb
    JOIN lx_parsed
        ON lx_parsed.pair = lx_climb.pair AND lx_parsed.side = lx_climb.side AND lx_parsed.place = lx_climb.head
),

lx_paths AS (
    SELECT
        lx_climb.*,
        count(*) OVER (PARTITION BY lx_climb.pair, lx_climb.side, lx_climb.place) AS level,
        count(*) OVER (PARTITION BY lx_climb.pair, lx_climb.side, lx_climb.above) AS below
    FROM lx_climb
    WHERE lx_climb.is_content
),

lx_leaf_paths AS (
    SELECT
        lx_paths.*,
        bool_or(lx_paths.place = lx_paths.above AND lx_paths.below = 1)
            OVER (PARTITION BY lx_paths.pair, lx_paths.side, lx_paths.place) AS from_leaf
    FROM lx_paths
),

lx_shares AS (
    SELECT
        lx_leaf_paths.pair,
        lx_leaf_paths.side,
        lx_leaf_paths.above AS place,
        min(lx_leaf_paths.level) AS level,
        sum(CASE WHEN lx_leaf_paths.from_leaf THEN 1 / lx_leaf_paths.level ELSE 0 END) AS share
    FROM lx_leaf_paths
    GROUP BY lx_leaf_paths.pair, lx_leaf_paths.side, lx_leaf_paths.above
)

SELECT
    lx_parsed.* EXCLUDE (tag, head, entity, entity_start, is_content),
    lx_parsed.tag[:2] AS class,
    starts_with(lx_parsed.tag, 'NNP') AS is_name,
    lx_shares.level,
    lx_shares.share / sum(lx_shares.share) OVER (PARTITION BY lx_parsed.pair, lx_parsed.side) / 2 AS weight
FROM lx_shares
JOIN lx_parsed USING (pair, side, place);

-- One row (a, b, score) per pair of words in a table that some trigram of the corpus holds. The score is the
-- share of the IC of their co-occurrence, -ln p(a, b), that chance does not explain: their normalised PMI.
CREATE MACRO lx_text_trigram_scores(lx_couples, lx_vocabulary) AS TABLE
WITH lx_spelled AS MATERIALIZED (
    SELECT lx_known.word, lx_known.count, unnest(lx_known.word_ids) AS word_id
    FROM query_table(lx_vocabulary) AS lx_known
),

lx_wanted AS MATERIALIZED (
    SELECT DISTINCT
        lx_couple.corpus_id,
        lx_couple.a,
        lx_couple.b,
        least(lx_one.word_id, lx_other.word_id) AS low_id,
        greatest(lx_one.word_id, lx_other.word_id) AS high_id,
        lx_one.count::DOUBLE * lx_other.count AS product
    FROM query_table(lx_couples) AS lx_couple
    JOIN lx_spelled AS lx_one ON lx_one.word = lx_couple.a
    JOIN lx_spelled AS lx_other ON lx_other.word = lx_couple.b
),

lx_together AS (
    SELECT
        lx_ngrams.corpus_id,
        lx_ngrams.count,
        unnest([lx_ngrams.word1_id, lx_ngrams.word1_id, lx_ngrams.word2_id]) AS one_id,
        unnest([lx_ngrams.word2_id, lx_ngrams.word3_id, lx_ngrams.word3_id]) AS other_id
    FROM lx_ngrams
    WHERE lx_ngrams.n = 3
),

-- There are as many trigrams as tokens, and each token is in three of them.
lx_chances AS (
    SELECT
        lx_wanted.a,
        lx_wanted.b,
        sum(lx_together.count) / lx_corpora.tokens AS together,
        9 * lx_wanted.product / lx_corpora.tokens / lx_corpora.tokens AS by_chance
    FROM lx_together
    JOIN lx_wanted
        ON lx_wanted.corpus_id = lx_together.corpus_id
        AND lx_wanted.low_id = least(lx_together.one_id, lx_together.other_id)
        AND lx_wanted.high_id = greatest(lx_together.one_id, lx_together.other_id)
    JOIN lx_corpora ON lx_corpora.corpus_id = lx_wanted.corpus_id
    GROUP BY lx_wanted.a, lx_wanted.b, lx_wanted.product, lx_corpora.tokens
)

SELECT
    lx_chances.a,
    lx_chances.b,
    least(1, ln(lx_chances.by_chance / lx_chances.together) / ln(lx_chances.together)) AS score
FROM lx_chances
WHERE lx_chances.together < 1;

-- The parse-tree graph (section 3.4): one row per content word, with its heaviest link to the other tree.
-- Equal words are linked at any levels, discounted by the levels' ratio; other words only at the same level,
-- and of each level only the first 100 words. Their links weigh:
--   the same lemma and word class: 1
--   two proper nouns: their likeness in spelling; a proper noun and another word: nothing
--   the same spelling in two classes: the greater of Lin's similarity and the word's relative frequency (10, 11)
--   otherwise: Lin's similarity, or where WordNet gives none, the trigram score.
CREATE MACRO lx_graph_matches(lx_texts, lx_ic_name, lx_lexicon) AS TABLE
WITH lx_tree AS MATERIALIZED (
    SELECT
        lx_node.*,
        row_number() OVER (
            PARTITION BY lx_node.pair, lx_node.side, lx_node.level ORDER BY lx_node.place
        ) <= 100 AS compared,
        row_number() OVER (
            PARTITION BY
                lx_node.pair, lx_node.side, lx_node.level, lx_node.word, lx_node.lemma, lx_node.class, lx_node.is_name
            ORDER BY lx_node.place
        ) = 1 AS is_first
    FROM lx_text_tree_nodes(lx_texts) AS lx_node
),

lx_joined AS (
    SELECT lx_one AS one, lx_other AS other
    FROM lx_tree AS lx_one
    JOIN lx_tree AS lx_other
        ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side AND lx_other.level = lx_one.level
    WHERE lx_one.compared AND lx_other.compared
    UNION ALL
    SELECT lx_one, lx_other
    FROM lx_tree AS lx_one
    JOIN lx_tree AS lx_other
        ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side AND lx_other.lemma = lx_one.lemma
    WHERE lx_other.is_first
    UNION ALL
    SELECT lx_one, lx_other
    FROM lx_tree AS lx_one
    JOIN lx_tree AS lx_other
        ON lx_other.pair = lx_one.pair AND lx_other.side = 3 - lx_one.side AND lx_other.word = lx_one.word
    WHERE lx_other.is_first AND lx_other.lemma <> lx_one.lemma
),

lx_edges AS MATERIALIZED (
    SELECT
        lx_joined.one.pair,
        lx_joined.one.side,
        lx_joined.one.place,
        lx_joined.one.corpus_id,
        lx_joined.other.place AS match_place,
        lx_joined.other.word AS match,
        least(lx_joined.one.word, lx_joined.other.word) AS a,
        greatest(lx_joined.one.word, lx_joined.other.word) AS b,
        least(lx_joined.one.level, lx_joined.other.level)
            / greatest(lx_joined.one.level, lx_joined.other.level) AS discount,
        CASE
            WHEN lx_joined.one.lemma = lx_joined.other.lemma AND lx_joined.one.class = lx_joined.other.class THEN 'same'
            WHEN lx_joined.one.is_name AND lx_joined.other.is_name THEN 'spelling'
            WHEN lx_joined.one.word = lx_joined.other.word THEN 'other class'
            WHEN NOT lx_joined.one.is_name AND NOT lx_joined.other.is_name THEN 'different'
        END AS kind
    FROM lx_joined
),

lx_unequal AS MATERIALIZED (FROM lx_edges WHERE lx_edges.kind IN ('other class', 'different')),

lx_seen AS MATERIALIZED (FROM lx_text_corpus_words('lx_tree')),

lx_lin AS (FROM lx_text_word_scores('lx_unequal', 'lin', lx_ic_name, lx_lexicon)),

lx_links AS (
    SELECT
        lx_edges.*,
        CASE
            WHEN lx_edges.kind = 'different' THEN CASE WHEN lx_lin.score > 0 THEN 'lin' ELSE 'trigram' END
            ELSE lx_edges.kind
        END AS relation,
        lx_edges.discount * CASE lx_edges.kind
            WHEN 'same' THEN 1
            WHEN 'spelling' THEN lx_text_spelling(lx_edges.a, lx_edges.b)
            WHEN 'other class' THEN greatest(lx_lin.score, lx_seen.count / lx_corpora.tokens)
            WHEN 'different' THEN CASE
                WHEN lx_lin.score > 0 THEN lx_lin.score
                WHEN lx_lacks_trigrams(lx_corpora) THEN lx_needs_sentences(lx_corpora.name)
                ELSE lx_trigram.score
            END
        END AS strength
    FROM lx_edges
    LEFT JOIN lx_lin ON lx_lin.a = lx_edges.a AND lx_lin.b = lx_edges.b
    LEFT JOIN lx_text_trigram_scores('lx_unequal', 'lx_seen') AS lx_trigram
        ON lx_trigram.a = lx_edges.a AND lx_trigram.b = lx_edges.b
    LEFT JOIN lx_seen ON lx_seen.word = lx_edges.a
    LEFT JOIN lx_corpora ON lx_corpora.corpus_id = lx_edges.corpus_id
)

FROM lx_text_best_links('lx_tree', 'lx_links');
