-- One row per surface form of a lexicon and synset that it can mean, under a set of sense frequencies or,
-- if that is NULL, the lexicon's own: p(synset | form) = (count + 1) / its sum over the distinct synsets
-- of the form's bases in that part of speech. The form's own senses rank before those of other bases.
CREATE MACRO lx_weigh_senses(lx_lexicon, lx_counts) AS TABLE
WITH lx_meanings AS (
    SELECT
        lx_forms.form_id,
        lx_forms.form,
        lx_forms.pos,
        lx_senses.synset_id,
        min(
            (
                (CASE WHEN lx_forms.base = lx_forms.form THEN 0 ELSE lx_forms.rank END)::BIGINT << 32
            ) + lx_senses.sense_number
        ) AS place,
        bool_or(lx_forms.base = lx_forms.form) AS own,
        bool_and(lx_forms.loose) AS loose,
        max(CASE WHEN lx_counts IS NULL THEN lx_senses.tag_count ELSE coalesce(lx_set.count, 0) END) AS tag_count
    FROM lx_forms
    JOIN lx_senses ON lx_senses.word = lx_forms.base AND lx_senses.pos = lx_forms.pos
    LEFT JOIN (FROM lx_sense_counts WHERE lx_sense_counts.counts_id = lx_counts) AS lx_set USING (sense_id)
    WHERE lx_forms.lexicon_id = lx_lexicon AND lx_senses.lexicon_id = lx_lexicon
    GROUP BY ALL
),
lx_totals AS (
    SELECT form_id, pos, bool_or(own) AS is_lemma, sum(tag_count + 1) AS total FROM lx_meanings GROUP BY ALL
)
SELECT
    form,
    pos,
    synset_id,
    node_id,
    is_lemma,
    row_number() OVER (PARTITION BY form_id, pos ORDER BY place) AS rank,
    tag_count,
    (tag_count + 1) / total AS probability,
    form_id,
    own,
    loose
FROM lx_meanings
JOIN lx_totals USING (form_id, pos)
JOIN (SELECT synset_id, node_id FROM lx_synsets) AS lx_nodes USING (synset_id);

-- One row per node that a lexicon's senses reach, with their summed count under a named set of sense
-- frequencies or, if that is NULL, the lexicon's own. Case variants in one synset count once.
CREATE MACRO lx_synset_counts(lx_lexicon, lx_counts) AS TABLE
WITH lx_words_counted AS (
    SELECT
        lx_senses.synset_id,
        lx_senses.word,
        max(CASE WHEN lx_counts IS NULL THEN lx_senses.tag_count ELSE coalesce(lx_set.count, 0) END) AS count
    FROM lx_senses
    LEFT JOIN (
        FROM lx_sense_counts WHERE lx_sense_counts.counts_id = lx_counts_id(lx_lexicon, lx_counts)
    ) AS lx_set USING (sense_id)
    WHERE lx_senses.lexicon_id = lx_lexicon_id(lx_lexicon)
    GROUP BY ALL
)
SELECT lx_synsets.node_id, sum(lx_words_counted.count)::BIGINT AS count
FROM lx_words_counted
JOIN lx_synsets USING (synset_id)
WHERE lx_synsets.node_id IS NOT NULL
GROUP BY ALL;
