-- One row per lexicon, the default first.
--   lexicon: Its name.
--   label: Its full title.
--   language: Its language, as the source codes it.
--   version: Its version, if the source says.
--   taxonomy: The lexicon whose hypernyms it uses: itself, unless it borrows.
--   synsets: How many synsets it has.
--   source: Where it was loaded from.
--   checksum: SHA-256 of the source.
--   licence: The terms of the source, if known.
CREATE VIEW lexicons AS
SELECT
    lx_own.name AS lexicon,
    lx_own.label,
    lx_own.language,
    lx_own.version,
    lx_lender.name AS taxonomy,
    (SELECT count(*) FROM lx_synsets WHERE lx_synsets.lexicon_id = lx_own.lexicon_id) AS synsets,
    lx_own.source,
    lx_own.checksum,
    lx_own.licence
FROM lx_lexicons AS lx_own
JOIN lx_lexicons AS lx_lender ON lx_lender.lexicon_id = lx_own.taxonomy_id
ORDER BY lx_own.lexicon_id;

-- One row per link between two synsets of a lexicon, its own or borrowed.
--   lexicon: The lexicon's name.
--   synset: The synset that has the link.
--   relation: WN-LMF's name for it, such as hypernym, mero_part or similar.
--   target: The synset it points at.
--   origin: stated by the source; inferred as the mirror of a stated hypernym or hyponym; or borrowed.
CREATE VIEW synset_relations AS
WITH lx_ends AS (
    SELECT lx_from.lexicon_id, lx_from.name AS synset, relation, lx_to.name AS target,
        CASE WHEN inferred THEN 'inferred' ELSE 'stated' END AS origin
    FROM lx_synset_relations
    JOIN lx_synsets AS lx_from ON lx_from.synset_id = source_id
    JOIN lx_synsets AS lx_to ON lx_to.synset_id = target_id
    UNION ALL
    SELECT lx_from.lexicon_id, lx_from.name, relation, lx_to.name, 'borrowed'
    FROM lx_synset_relations
    JOIN lx_synsets AS lx_from ON lx_from.node_id = source_id
    JOIN lx_synsets AS lx_to ON lx_to.node_id = target_id AND lx_to.lexicon_id = lx_from.lexicon_id
    WHERE lx_from.node_id <> lx_from.synset_id
)
SELECT lx_lexicons.name AS lexicon, synset, relation, target, origin
FROM lx_ends
JOIN lx_lexicons USING (lexicon_id);

-- One row per link from a sense to another sense, or to a whole synset.
--   lexicon: The lexicon's name.
--   lemma: The lemma of the sense that has the link.
--   synset: Its synset.
--   relation: WN-LMF's name for it, such as antonym, derivation or pertainym.
--   target_lemma: The lemma it points at; NULL if it points at a whole synset.
--   target: The synset it points at.
CREATE VIEW sense_relations AS
WITH lx_ends AS (
    SELECT source_id, relation, lemma AS target_lemma, synset_id AS target_id
    FROM lx_sense_relations
    JOIN lx_senses ON sense_id = target_id
    UNION ALL
    SELECT source_id, relation, NULL, target_id FROM lx_sense_synset_relations
)
SELECT lx_lexicons.name AS lexicon, lemma, lx_from.name AS synset, relation, target_lemma, lx_to.name AS target
FROM lx_ends
JOIN lx_senses ON sense_id = source_id
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_synsets AS lx_from ON lx_from.synset_id = lx_senses.synset_id
JOIN lx_synsets AS lx_to ON lx_to.synset_id = target_id;

-- One row per example of a synset or of one of its senses.
--   lexicon: The lexicon's name.
--   synset: The synset's name.
--   lemma: The lemma that it is for; NULL if it is for the whole synset.
--   example: Its text.
--   author: Whom it quotes, if the source says.
--   note: Any remark that the source makes on it.
--   position: Its place among the synset's examples, from 1.
CREATE VIEW examples AS
SELECT
    lx_lexicons.name AS lexicon,
    lx_synsets.name AS synset,
    lx_senses.lemma,
    lx_examples.example,
    json_extract_string(lx_examples.attributes, '$."dc:source"') AS author,
    json_extract_string(lx_examples.attributes, '$.note') AS note,
    lx_examples.position
FROM lx_examples
JOIN lx_synsets USING (synset_id)
JOIN lx_lexicons USING (lexicon_id)
LEFT JOIN lx_senses USING (sense_id);

-- One row per sense of a verb and frame that it fits.
--   lexicon: The lexicon's name.
--   lemma: The verb.
--   synset: The synset's name.
--   frame: The frame, such as 'Somebody ----s something'.
--   identifier: The frame's number or id in the source.
CREATE VIEW verb_frames AS
SELECT lx_lexicons.name AS lexicon, lx_senses.lemma, lx_synsets.name AS synset, lx_frames.frame, lx_frames.identifier
FROM lx_sense_frames
JOIN lx_frames USING (frame_id)
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_senses USING (sense_id)
JOIN lx_synsets USING (synset_id);

-- One row per form that a lexicon recognises and lemma that it can belong to. English forms are generated
-- by rule, so some, such as sheeps, are not in use.
--   lexicon: The lexicon's name.
--   form: The form, in lower case and with underscores for spaces.
--   pos: n, v, a or r.
--   lemma: The lemma, spelled in the same way.
--   listed: Whether the source lists it, as an exception or a WN-LMF Form.
CREATE VIEW word_forms AS
SELECT lx_lexicons.name AS lexicon, form, pos, base AS lemma, lx_exceptions.form IS NOT NULL AS listed
FROM lx_forms
JOIN lx_lexicons USING (lexicon_id)
LEFT JOIN lx_exceptions USING (lexicon_id, form, pos, base)
WHERE NOT lx_forms.loose;

-- One row per pronunciation that a WN-LMF source gives.
--   lexicon: The lexicon's name.
--   form: The lemma or other form, as written.
--   pos: n, v, a or r.
--   pronunciation: How it is said.
--   variety: Where it is said so, such as GB.
--   notation: How it is transcribed, such as ipa.
CREATE VIEW pronunciations AS
SELECT
    lx_lexicons.name AS lexicon,
    lx_written_forms.form,
    lx_pos_letter(lx_entries.pos) AS pos,
    lx_form_notes.text AS pronunciation,
    json_extract_string(lx_form_notes.attributes, '$.variety') AS variety,
    json_extract_string(lx_form_notes.attributes, '$.notation') AS notation
FROM lx_form_notes
JOIN lx_written_forms USING (entry_id, form_number)
JOIN lx_entries USING (entry_id)
JOIN lx_lexicons USING (lexicon_id)
WHERE lx_form_notes.kind = 'Pronunciation';

-- One row per sense that a named set of frequencies counts.
--   counts: The set's name.
--   lexicon: The lexicon's name.
--   lemma: The lemma.
--   synset: The synset's name.
--   sense_key: The Princeton sense key.
--   count: How often the sense occurs.
CREATE VIEW sense_counts AS
SELECT
    lx_count_sets.name AS counts,
    lx_lexicons.name AS lexicon,
    lx_senses.lemma,
    lx_synsets.name AS synset,
    lx_senses.sense_key,
    lx_sense_counts.count
FROM lx_sense_counts
JOIN lx_count_sets USING (counts_id)
JOIN lx_lexicons USING (lexicon_id)
JOIN lx_senses USING (sense_id)
JOIN lx_synsets USING (synset_id);
