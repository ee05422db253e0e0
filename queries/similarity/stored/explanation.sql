-- The name of a node of a taxonomy.
CREATE MACRO lx_node_name(lx_node_id) AS
    coalesce((SELECT lx_named.name FROM lx_synsets AS lx_named WHERE lx_named.synset_id = lx_node_id), '(root)');

-- The names on a shortest way up from a node to one of its ancestors, both included.
CREATE MACRO lx_way_up(lx_from_id, lx_to_id) AS (
    WITH RECURSIVE lx_walk AS (
        SELECT lx_from_id AS node_id, 0 AS step
        UNION ALL
        SELECT arg_min(lx_up.ancestor_id, [coalesce(lx_rest.distance, 0), lx_up.ancestor_id]), lx_walk.step + 1
        FROM lx_walk
        INNER JOIN lx_rooted_closure AS lx_up ON lx_walk.node_id = lx_up.node_id AND lx_up.distance = 1
        LEFT JOIN (FROM lx_rooted_closure WHERE lx_rooted_closure.ancestor_id = lx_to_id) AS lx_rest
            ON lx_up.ancestor_id = lx_rest.node_id
        WHERE lx_rest.node_id IS NOT NULL OR lx_up.ancestor_id = lx_to_id
        GROUP BY lx_walk.step
    )

    SELECT list(coalesce(lx_named.name, '(root)') ORDER BY lx_walk.step)
    FROM lx_walk
    LEFT JOIN lx_synsets AS lx_named ON lx_walk.node_id = lx_named.synset_id
);

-- The terms that a text names, whether it is a word or the name of a synset.
CREATE MACRO lx_terms_named(lx_text, lx_pos, lx_lexicon_id, lx_counts_id) AS TABLE
SELECT lx_word.term_id
FROM lx_terms_of_words(lx_lexicon_id, lx_counts_id, lx_pos) AS lx_word
WHERE lx_word.form = lx_word_key(lx_text)
UNION
SELECT lx_synset.term_id
FROM lx_terms_of_synsets(lx_lexicon_id) AS lx_synset
WHERE lx_synset.name = lx_word_key(lx_text);

-- One row (x, y, ancestor_id) per row of a table of node pairs that has a common ancestor, with
-- the one that a measure rests on. Of equals, and for a relatedness measure, it is the nearest, then the deepest.
CREATE MACRO lx_subsumers(lx_node_pairs, lx_measure, lx_model_id) AS TABLE
SELECT DISTINCT ON (lx_m.x, lx_m.y) lx_m.x, lx_m.y, lx_m.ancestor_id
FROM lx_pair_meetings(lx_node_pairs, lx_model_id) AS lx_m
ORDER BY
    lx_closeness_via(
        lx_formula_of(lx_measure), lx_m.links, lx_m.depth, lx_m.ic, lx_m.ic_x, lx_m.ic_y, lx_m.height, lx_m.top_ic
    ) DESC,
    lx_m.links ASC,
    lx_m.depth DESC,
    lx_m.ancestor_id ASC;

-- Why two words, or synsets, score as they do: one row per pair of their senses that has a score, best first.
-- With best senses the first row gives the word score. With weighted senses it is the mean of `score`, by
-- `weight`, within the best `pos`. `subsumer` is the common ancestor that the score rests on, and `path_a` and
-- `path_b` lead up to it; `reason` says what links the two. The options are those of word_similarity.
-- FROM explain_similarity('brazil', 'pecan', measure := 'lin');
CREATE MACRO explain_similarity(
    a, b, measure := NULL, senses := NULL, pos := NULL, ic := NULL, lexicon := NULL, other_lexicon := NULL,
    counts := NULL
) AS TABLE
WITH lx_given (a, b, pos, ic, lexicon, other_lexicon, counts) AS (
    SELECT
        a, b, lx_plain_pos(pos), ic::VARCHAR, lexicon::VARCHAR,
        coalesce(other_lexicon::VARCHAR, lexicon::VARCHAR), counts::VARCHAR
    WHERE lx_known_options(measure, senses, pos, counts) AND lx_share_taxonomy(lexicon, other_lexicon)
),

lx_call AS MATERIALIZED (
    FROM lx_given, lx_settings_of(
        lx_model_for(measure, lx_given.ic, lx_given.lexicon), lx_given.lexicon, lx_given.other_lexicon, lx_given.counts
    )
),

lx_both AS (
    SELECT 0 AS position, lx_x.term_id AS x, lx_y.term_id AS y
    FROM
        lx_call,
        lx_terms_named(lx_call.a, lx_call.pos, lx_call.lexicon_id, lx_call.counts_id) AS lx_x,
        lx_terms_named(lx_call.b, lx_call.pos, lx_call.other_lexicon_id, lx_call.other_counts_id) AS lx_y
),

lx_explained AS MATERIALIZED (
    SELECT
        0 AS position,
        lx_pair.x,
        lx_pair.y,
        lx_node_name(lx_pair.x) AS synset_a,
        lx_node_name(lx_pair.y) AS synset_b,
        lx_pair.closeness,
        lx_pair.weight / sum(lx_pair.weight) OVER (PARTITION BY lx_pair.pos) AS weight,
        CASE WHEN lx_pair.x = lx_pair.y THEN 'same synset' ELSE 'common ancestor' END AS reason
    FROM lx_sense_pairs('lx_both', measure, (SELECT lx_call.model_id FROM lx_call)) AS lx_pair
    WHERE NOT lx_is_relatedness(measure)
    UNION ALL
    SELECT 0, lx_x.term_id, lx_y.term_id, lx_pair.synset_a, lx_pair.synset_b, lx_pair.score, NULL, lx_pair.reason
    FROM lx_explain_relatedness(
        (SELECT lx_call.a FROM lx_call), (SELECT lx_call.b FROM lx_call), coalesce(measure, 'default'), senses,
        (SELECT lx_call.pos FROM lx_call), (SELECT lx_call.lexicon FROM lx_call),
        (SELECT lx_call.other_lexicon FROM lx_call)
    ) AS lx_pair
    LEFT JOIN lx_terms_of_synsets((SELECT lx_call.lexicon_id FROM lx_call)) AS lx_x
        ON lx_word_key(lx_pair.synset_a) = lx_x.name
    LEFT JOIN lx_terms_of_synsets((SELECT lx_call.other_lexicon_id FROM lx_call)) AS lx_y
        ON lx_word_key(lx_pair.synset_b) = lx_y.name
    WHERE lx_is_relatedness(measure)
),

lx_joined AS MATERIALIZED (
    SELECT lx_explained.*, lx_top.ancestor_id
    FROM lx_explained
    LEFT JOIN lx_subsumers('lx_explained', measure, (SELECT lx_call.model_id FROM lx_call)) AS lx_top
        ON lx_explained.x = lx_top.x AND lx_explained.y = lx_top.y
)

SELECT
    lx_joined.synset_a,
    lx_joined.synset_b,
    (SELECT lx_synsets.pos FROM lx_synsets WHERE lx_synsets.synset_id = lx_joined.x) AS pos,
    lx_score(measure, lx_joined.closeness) AS score,
    lx_joined.weight,
    CASE WHEN lx_joined.ancestor_id IS NOT NULL THEN lx_node_name(lx_joined.ancestor_id) END AS subsumer,
    CASE WHEN lx_joined.ancestor_id IS NOT NULL THEN lx_way_up(lx_joined.x, lx_joined.ancestor_id) END AS path_a,
    CASE WHEN lx_joined.ancestor_id IS NOT NULL THEN lx_way_up(lx_joined.y, lx_joined.ancestor_id) END AS path_b,
    lx_joined.reason
FROM lx_joined
ORDER BY lx_joined.closeness DESC, lx_joined.weight DESC, lx_joined.synset_a ASC, lx_joined.synset_b ASC;
