-- The id and the attributes, as JSON, of a lexicon's Lexicon element. A borrower requires its lender.
SELECT
    own.lexicon_id,
    own.identifier IS NOT NULL AS from_lmf,
    lx_xml_id(coalesce(own.identifier, own.name)) AS id,
    json_merge_patch(
        json_object(
            'id', id, 'label', own.label, 'language', own.language, 'email', '',
            'license', coalesce(own.licence, ''), 'version', coalesce(own.version, '1')
        ),
        CASE WHEN own.identifier IS NULL AND lender.lexicon_id <> own.lexicon_id THEN json_object(
            'Requires', [{'ref': coalesce(lender.identifier, lender.name), 'version': coalesce(lender.version, '')}]
        ) ELSE '{}' END,
        coalesce(own.attributes, '{}')
    )::VARCHAR AS attributes,
    own.lexicon_id IN (SELECT lexicon_id FROM lx_senses UNION SELECT lexicon_id FROM lx_entries) AS has_words
FROM lx_lexicons AS own
JOIN lx_lexicons AS lender ON lender.lexicon_id = own.taxonomy_id
WHERE own.lexicon_id = lx_lexicon_id($lexicon::VARCHAR);
