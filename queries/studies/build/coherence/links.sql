-- One row per pair of lx_study_pairs and kind of link that joins it: (place, link), places counting from 0.
WITH nouns AS (SELECT form1 AS form FROM lx_study_pairs UNION SELECT form2 FROM lx_study_pairs)
SELECT position - 1 AS place, link
FROM lx_study_pairs JOIN lx_noun_links('nouns', lx_lexicon_id($lexicon)) USING (form1, form2);
