-- How alike two words look, before the fitted weights: Jaro-Winkler similarity above 0.8, rescaled to 0-1.
CREATE MACRO lx_text_spelling(lx_word1, lx_word2) AS
    greatest(0, 5 * jaro_winkler_similarity(least(lx_word1, lx_word2), greatest(lx_word1, lx_word2), 0.8) - 4);

-- The share of the longer word that the shorter one is, if it lies within it and has three letters or more.
CREATE MACRO lx_text_containment(lx_word1, lx_word2) AS CASE
    WHEN strlen(lx_word1) < 3 OR strlen(lx_word2) < 3 THEN 0
    WHEN contains(lx_word1, lx_word2) THEN strlen(lx_word2) / strlen(lx_word1)
    WHEN contains(lx_word2, lx_word1) THEN strlen(lx_word1) / strlen(lx_word2)
    ELSE 0
END;

-- The ratio of two numerals, the smaller over the larger, each plus one; 0 if either is not in digits.
CREATE MACRO lx_text_magnitude(lx_value1, lx_value2) AS CASE
    WHEN isfinite(lx_value1 + lx_value2)
        THEN (least(lx_value1, lx_value2) + 1) / (greatest(lx_value1, lx_value2) + 1)
    ELSE 0
END;

-- The fitted worth of a link. Antonyms that a negation reconciles are worth as much as synonyms.
CREATE MACRO lx_text_worth(lx_relation, lx_weights) AS CASE lx_relation
    WHEN 'gloss' THEN lx_weights['gloss']
    WHEN 'hypernym' THEN lx_weights['hypernym']
    WHEN 'derivation' THEN lx_weights['derivation']
    WHEN 'similar' THEN lx_weights['similarity']
    ELSE lx_weights['synonym']
END;

-- The near matches between two lists of terms, as a list.
-- strength = tanh(worth of their link x its evidence + worth of their likeness in spelling or size).
-- Antonyms have no strength, however alike they look, unless just one text is negated (not happy, sad).
CREATE MACRO lx_text_near_matches(lx_terms1, lx_terms2, lx_one_negated, lx_lexicon) AS (
    WITH lx_lists (terms1, terms2, one_negated, lexicon_id) AS (
        SELECT lx_terms1, lx_terms2, lx_one_negated, lx_lexicon
    ),

    lx_firsts AS (SELECT unnest(lx_lists.terms1) AS x, lx_lists.* EXCLUDE (terms1) FROM lx_lists),

    lx_couples AS (SELECT unnest(lx_firsts.terms2) AS y, lx_firsts.* EXCLUDE (terms2) FROM lx_firsts),

    -- The spellings are compared first, so that the join, which holds every couple in memory, needs no text.
    lx_compared AS (
        SELECT
            least(lx_couples.x.term_id, lx_couples.y.term_id) AS term1_id,
            greatest(lx_couples.x.term_id, lx_couples.y.term_id) AS term2_id,
            lx_couples.x.place AS place1,
            lx_couples.x.span AS span1,
            lx_couples.y.place AS place2,
            lx_couples.y.span AS span2,
            lx_couples.x.is_number,
            lx_couples.one_negated,
            lx_couples.lexicon_id,
            lx_couples.x.span = 1 AND lx_couples.y.span = 1 AS lx_whole,
            lx_couples.x.is_number OR lx_couples.y.is_number AS lx_numeric,
            CASE WHEN lx_whole AND lx_numeric THEN lx_text_magnitude(
                try_cast(lx_couples.x.form AS DOUBLE), try_cast(lx_couples.y.form AS DOUBLE)
            ) ELSE 0 END AS magnitude,
            CASE
                WHEN lx_whole AND NOT lx_numeric THEN lx_text_spelling(lx_couples.x.form, lx_couples.y.form) ELSE 0
            END AS spelling,
            CASE
                WHEN lx_whole AND NOT lx_numeric THEN lx_text_containment(lx_couples.x.form, lx_couples.y.form) ELSE 0
            END AS containment
        FROM lx_couples
    ),

    lx_linked AS (
        SELECT lx_compared.*, lx_link.relation, lx_link.evidence
        FROM lx_compared LEFT JOIN lx_text_links AS lx_link USING (term1_id, term2_id)
        WHERE lx_compared.magnitude + lx_compared.spelling + lx_compared.containment > 0 OR lx_link.evidence > 0
    ),

    lx_clues AS (
        SELECT
            lx_linked.*,
            CASE
                WHEN lx_linked.relation = 'antonym' AND NOT lx_linked.one_negated THEN lx_linked.evidence
                ELSE 0
            END AS opposition,
            coalesce(lx_linked.evidence * lx_text_worth(lx_linked.relation, lx_fitted), 0) AS meaning,
            lx_fitted.magnitude * lx_linked.magnitude + lx_fitted.spelling * lx_linked.spelling
                + lx_fitted.containment * lx_linked.containment AS looks
        FROM lx_linked LEFT JOIN lx_text_weights AS lx_fitted ON lx_fitted.lexicon_id = lx_linked.lexicon_id
    )

    SELECT coalesce(list({
        'strength': CASE WHEN lx_clues.opposition > 0 THEN 0 ELSE tanh(lx_clues.meaning + lx_clues.looks) END,
        'opposition': lx_clues.opposition,
        'relation': coalesce(lx_clues.relation, CASE WHEN lx_clues.is_number THEN 'number' ELSE 'spelling' END),
        'place1': lx_clues.place1,
        'span1': lx_clues.span1,
        'place2': lx_clues.place2,
        'span2': lx_clues.span2
    }), [])
    FROM lx_clues
);

-- Whether a near match covers the word at a place of text 1 or 2.
CREATE MACRO lx_text_covers(lx_match, lx_side, lx_place) AS CASE
    WHEN lx_side = 1 THEN lx_place - lx_match['place1'] BETWEEN 0 AND lx_match['span1'] - 1
    ELSE lx_place - lx_match['place2'] BETWEEN 0 AND lx_match['span2'] - 1
END;
