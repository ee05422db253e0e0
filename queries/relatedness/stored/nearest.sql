-- The k lemmas that score best with each known word of a table (word), without its own base forms and
-- inflections: query, word, score. Ties go to the word that is first in the alphabet.
CREATE MACRO lx_nearest_related_words(lx_queries, lx_k, lx_measure, lx_senses, lx_pos, lx_lexicon) AS TABLE
WITH lx_asked AS (FROM lx_readings_of(lx_queries, lx_lexicon, lx_pos)),
lx_lemmas AS NOT MATERIALIZED (FROM lx_readings_in(lx_lexicon, lx_pos) AS lx_reading WHERE lx_reading.is_lemma),
-- The shortlists allow for 32 forms of the query, and for a word that is compared in 20 pairs of parts of speech.
lx_shortlist AS (
    SELECT lx_top.form_id, -lx_top.key & 4294967295 AS other_form_id, ((lx_top.key >> 32) + 1) / 1e9 AS score
    FROM (
        SELECT
            lx_row.form_id,
            unnest(max(((1e9 * lx_row.score)::BIGINT << 32) - lx_row.other_form_id, least(20 * (lx_k + 32.0), 999999)::INTEGER))
                AS key
        FROM lx_crossed_blends('lx_asked', 'lx_lemmas', 'lx_portrait_features') AS lx_row
        WHERE lx_blended(lx_measure, lx_senses)
        GROUP BY lx_row.form_id
    ) AS lx_top
    UNION ALL
    FROM lx_crossed_senses('lx_asked', 'lx_lemmas', lx_measure, lx_senses) WHERE NOT lx_blended(lx_measure, lx_senses)
    UNION ALL
    SELECT lx_asked.form_id, unnest(lx_first.form_ids), 0
    FROM lx_asked, (
        SELECT min(lx_lemmas.form_id, least(9 * (lx_k + 32.0), 999999)::INTEGER) AS form_ids FROM lx_lemmas
    ) AS lx_first
),
lx_own_forms AS (
    SELECT lx_asked.form_id, lx_sibling.form
    FROM lx_asked
    JOIN lx_forms AS lx_base USING (lexicon_id, form, pos)
    JOIN lx_forms AS lx_sibling ON lx_sibling.lexicon_id = lx_base.lexicon_id AND lx_sibling.base = lx_base.base
),
lx_best AS (
    SELECT lx_shortlist.form_id, lx_lemmas.form, max(lx_shortlist.score) AS score
    FROM lx_shortlist
    JOIN lx_lemmas ON lx_lemmas.form_id = lx_shortlist.other_form_id
    ANTI JOIN lx_own_forms ON lx_own_forms.form_id = lx_shortlist.form_id AND lx_own_forms.form = lx_lemmas.form
    GROUP BY lx_shortlist.form_id, lx_lemmas.form
    QUALIFY row_number() OVER (PARTITION BY lx_shortlist.form_id ORDER BY max(lx_shortlist.score) DESC, lx_lemmas.form) <= lx_k
)
SELECT lx_query.word AS query, lx_best.form AS word, lx_best.score
FROM lx_best
JOIN (SELECT DISTINCT lx_asked.form_id, unnest(lx_asked.words) AS word FROM lx_asked) AS lx_query USING (form_id);

-- The k other synsets that score best with each known synset of a table (synset): query, synset, score.
-- Ties go to the name that is first in the alphabet.
CREATE MACRO lx_nearest_related_synsets(lx_queries, lx_k, lx_measure, lx_lexicon) AS TABLE
WITH lx_asked AS (
    SELECT lx_given.synset AS query, lx_named.synset_id, lx_named.portrait_id
    FROM query_table(lx_queries) AS lx_given
    JOIN lx_named_portraits(lx_lexicon) AS lx_named ON lx_named.name = lx_word_key(lx_given.synset)
),
lx_every AS (
    SELECT lx_each.synset_id, lx_each.name, coalesce(lx_each.node_id, lx_each.synset_id) AS portrait_id
    FROM lx_synsets AS lx_each
    WHERE lx_each.lexicon_id = lx_lexicon_id(lx_lexicon)
),
lx_one_synsets AS (SELECT DISTINCT lx_asked.portrait_id AS synset_id FROM lx_asked),
lx_other_synsets AS (SELECT DISTINCT lx_every.portrait_id AS synset_id FROM lx_every),
lx_candidates AS (
    SELECT lx_asked.query, lx_every.name, lx_scored.score
    FROM lx_crossed_synset_scores('lx_one_synsets', 'lx_other_synsets', lx_measure) AS lx_scored
    JOIN lx_asked ON lx_asked.portrait_id = lx_scored.one_id
    JOIN lx_every ON lx_every.portrait_id = lx_scored.other_id AND lx_every.synset_id <> lx_asked.synset_id
    UNION ALL
    SELECT lx_asked.query, lx_first.name, 0
    FROM lx_asked
    JOIN (FROM lx_every QUALIFY row_number() OVER (ORDER BY lx_every.name) - 1 <= lx_k) AS lx_first
        ON lx_first.synset_id <> lx_asked.synset_id
)
SELECT lx_candidates.query, lx_candidates.name AS synset, max(lx_candidates.score) AS score
FROM lx_candidates
GROUP BY lx_candidates.query, lx_candidates.name
QUALIFY row_number() OVER (PARTITION BY lx_candidates.query ORDER BY max(lx_candidates.score) DESC, lx_candidates.name) <= lx_k;
