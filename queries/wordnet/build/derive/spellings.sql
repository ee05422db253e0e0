-- Fills lx_spellings from lx_forms, replacing any rows of the lexicon.
DELETE FROM lx_spellings WHERE lexicon_id = $lexicon_id;

INSERT INTO lx_spellings
WITH forms AS (SELECT form, form_id FROM lx_forms WHERE lexicon_id = $lexicon_id AND rank = 1),
closed AS (
    SELECT *, lx_closed_up(form) AS closed FROM forms
    UNION ALL
    -- A final 's is kept in what is typed, but need not be typed.
    SELECT form, form_id, lx_closed_up(bare)
    FROM (SELECT *, regexp_replace(form, '[''’](s|d|ll|m|re|ve|t)$', '\1') AS bare FROM forms)
    WHERE bare <> form
),
keyed AS MATERIALIZED (SELECT *, lx_unmarked(closed) AS loose_key FROM closed),
shared AS MATERIALIZED (
    SELECT loose_key, list(form) AS forms, list(closed) AS closed, list(form_id) AS form_ids
    FROM keyed
    WHERE loose_key IN (SELECT loose_key FROM keyed GROUP BY ALL HAVING count(*) > 1)
    GROUP BY loose_key
)
SELECT $lexicon_id, loose_key, form_id, NULL, NULL, NULL FROM keyed ANTI JOIN shared USING (loose_key)
UNION ALL
SELECT $lexicon_id, loose_key, NULL, forms, closed, form_ids FROM shared
ORDER BY loose_key;
