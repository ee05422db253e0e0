-- One row per element within a lexicon's Lexicon element, in document order: (depth, tag, attributes, text).
-- A lexicon that came as WN-LMF keeps its ids and entries. Another gets ids that start with $prefix, an entry
-- for each lemma, and its synset names, sense keys and underscores in dc:identifier.
WITH own_synsets AS MATERIALIZED (
    SELECT
        lx_synsets.*,
        lx_lexicons.identifier IS NOT NULL AS from_lmf,
        CASE WHEN satellite THEN 's' ELSE pos END AS type,
        CASE
            WHEN from_lmf THEN lx_xml_id(lx_synsets.identifier)
            WHEN byte_offset IS NOT NULL THEN printf('%s-%08d-%s', $prefix, byte_offset, type)
            ELSE concat($prefix, '-c', synset_id - min(synset_id) OVER () + 1)
        END AS id
    FROM lx_synsets
    JOIN lx_lexicons USING (lexicon_id)
    WHERE lexicon_id = $lexicon_id
),
own_senses AS MATERIALIZED (
    SELECT
        lx_senses.*,
        from_lmf,
        own_synsets.id AS synset,
        CASE
            WHEN from_lmf THEN lx_xml_id(lx_senses.identifier)
            ELSE concat(own_synsets.id, '-', member_number)
        END AS id,
        coalesce(entry_id, dense_rank() OVER (ORDER BY word, lemma, lx_senses.pos)) AS entry
    FROM lx_senses
    JOIN own_synsets USING (synset_id)
),
own_entries AS MATERIALIZED (
    SELECT entry_id AS entry, lx_xml_id(identifier) AS id, pos, NULL AS lemma, attributes
    FROM lx_entries
    WHERE lexicon_id = $lexicon_id
    UNION ALL
    SELECT DISTINCT
        entry, concat($prefix, '-w', entry), pos, lemma,
        json_object('index', word, 'dc:identifier', CASE WHEN contains(lemma, '_') THEN lemma END)
    FROM own_senses
    WHERE NOT from_lmf
    UNION ALL
    -- An exception whose base is no lemma still shapes the morphology, so it gets an entry with no senses.
    SELECT
        (1::BIGINT << 32) + row_number() OVER (ORDER BY base, pos) AS entry,
        concat($prefix, '-x', row_number() OVER (ORDER BY base, pos)), pos, base,
        json_object('note', 'Only the base of irregular forms')
    FROM (SELECT DISTINCT base, pos FROM lx_exceptions WHERE lexicon_id = $lexicon_id) AS bases
    ANTI JOIN own_senses ON own_senses.word = bases.base AND own_senses.pos = bases.pos
    WHERE (SELECT NOT bool_or(from_lmf) FROM own_synsets)
),
own_forms AS (
    SELECT entry, pos, form_number, form, lx_written_forms.attributes
    FROM own_entries
    JOIN lx_written_forms ON entry_id = entry AND lemma IS NULL
    UNION ALL
    SELECT entry, pos, 0, replace(lemma, '_', ' '), NULL FROM own_entries WHERE lemma IS NOT NULL
    UNION ALL
    SELECT entry, own_entries.pos, row_number() OVER (PARTITION BY entry ORDER BY form), replace(form, '_', ' '), NULL
    FROM own_entries
    JOIN lx_exceptions ON base = lx_word_key(lemma) AND lx_exceptions.pos = own_entries.pos
    WHERE lexicon_id = $lexicon_id
),
own_frames AS MATERIALIZED (
    SELECT
        frame_id, frame,
        CASE WHEN identifier = lx_xml_id(identifier) AND count(*) OVER (PARTITION BY identifier) = 1
            THEN identifier ELSE concat($prefix, '-frame-', frame_id - min(frame_id) OVER () + 1)
        END AS id
    FROM lx_frames
    WHERE lexicon_id = $lexicon_id
),
subcats AS (
    SELECT sense_id, array_to_string(list_sort(list(id)), ' ') AS subcat
    FROM lx_sense_frames
    JOIN own_frames USING (frame_id)
    GROUP BY ALL
),
members AS (
    SELECT synset_id, string_agg(id, ' ' ORDER BY member_number) AS members FROM own_senses GROUP BY ALL
),
-- What a sense holds: relations, then examples, then counts.
sense_parts (sense_id, section, position, tag, columns, attributes, text) AS (
    SELECT
        source_id, section, links.position, 'SenseRelation',
        json_object('relType', relation, 'target', id), links.attributes, NULL
    FROM (
        SELECT links.*, 1 AS section, links.rowid AS position, id
        FROM lx_sense_relations AS links
        JOIN own_senses ON sense_id = target_id
        UNION ALL
        SELECT links.*, 2, links.rowid, id FROM lx_sense_synset_relations AS links JOIN own_synsets ON synset_id = target_id
    ) AS links
    UNION ALL
    SELECT sense_id, 3, position, 'Example', '{}', attributes, example FROM lx_examples
    UNION ALL
    SELECT sense_id, 4, position, 'Count', '{}', attributes, count::VARCHAR FROM lx_tallies
    UNION ALL
    SELECT sense_id, 4, 1, 'Count', '{}', NULL, tag_count::VARCHAR FROM own_senses WHERE tag_count > 0 AND NOT from_lmf
),
-- `place` sorts the elements. `columns` are the attributes that the tables hold in columns.
elements (place, depth, tag, columns, attributes, text) AS (
    SELECT [1, entry], 2, 'LexicalEntry', json_object('id', id), attributes, NULL FROM own_entries
    UNION ALL
    SELECT
        [1, entry, 1, form_number], 3, CASE WHEN form_number = 0 THEN 'Lemma' ELSE 'Form' END,
        json_object('writtenForm', form, 'partOfSpeech', CASE WHEN form_number = 0 THEN pos END), attributes, NULL
    FROM own_forms
    UNION ALL
    SELECT [1, entry_id, 1, form_number, (kind = 'Tag')::INTEGER, position], 4, kind, '{}', attributes, text
    FROM lx_form_notes
    SEMI JOIN (FROM lx_entries WHERE lexicon_id = $lexicon_id) USING (entry_id)
    UNION ALL
    SELECT
        [1, entry, 2, sense_number, sense_id], 3, 'Sense',
        json_object(
            'id', id, 'synset', synset, 'adjposition', adjposition, 'subcat', subcat,
            'n', CASE WHEN NOT from_lmf THEN sense_number::VARCHAR END,
            'dc:identifier', CASE WHEN NOT from_lmf THEN sense_key END
        ),
        attributes, NULL
    FROM own_senses
    LEFT JOIN subcats USING (sense_id)
    UNION ALL
    SELECT [1, entry, 2, sense_number, sense_id, section, position], 4, tag, columns, sense_parts.attributes, text
    FROM sense_parts
    JOIN own_senses USING (sense_id)
    UNION ALL
    SELECT
        [2, synset_id], 2, 'Synset',
        json_object(
            'id', id, 'ili', coalesce(ili, ''), 'partOfSpeech', type, 'members', members, 'lexfile', lexfile,
            'dc:identifier', CASE WHEN NOT from_lmf THEN name END
        ),
        attributes, NULL
    FROM own_synsets
    LEFT JOIN members USING (synset_id)
    UNION ALL
    SELECT
        [2, synset_id, CASE kind WHEN 'ILIDefinition' THEN 2 ELSE 1 END, coalesce(position, 1)], 3,
        coalesce(kind, 'Definition'), '{}', lx_definitions.attributes,
        coalesce(lx_definitions.definition, own_synsets.definition) AS text
    FROM own_synsets
    LEFT JOIN lx_definitions USING (synset_id)
    WHERE text IS NOT NULL
    UNION ALL
    SELECT
        [2, source_id, 3, links.rowid], 3, 'SynsetRelation',
        json_object('relType', relation, 'target', id), links.attributes, NULL
    FROM lx_synset_relations AS links
    JOIN own_synsets ON synset_id = target_id
    WHERE NOT inferred
    UNION ALL
    SELECT [2, synset_id, 4, position], 3, 'Example', '{}', attributes, example
    FROM lx_examples
    SEMI JOIN own_synsets USING (synset_id)
    WHERE sense_id IS NULL
    UNION ALL
    SELECT [3, frame_id], 2, 'SyntacticBehaviour', json_object('id', id, 'subcategorizationFrame', frame), NULL, NULL
    FROM own_frames
)
-- Merging drops the attributes that are NULL.
SELECT
    depth,
    tag,
    json_merge_patch(
        CASE WHEN regexp_matches(text, '^\s|\s\s|[\t\n\r]|\s$') THEN '{"xml:space": "preserve"}' ELSE '{}' END,
        columns, coalesce(attributes, '{}')
    )::VARCHAR,
    text
FROM elements
ORDER BY place;
