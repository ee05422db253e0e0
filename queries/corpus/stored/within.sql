-- Parts of a corpus, chosen by their documents' metadata: within := 'country=IND,PAK year=1990..1999 topic!=trade'.

-- One row per value of a document's metadata. Its name counts as the key `document`, unless the corpus has such a key.
--   lx_corpus_id: The corpus.
--   lx_document: The document's id.
--   lx_key: The key.
--   lx_value: One of its values.
CREATE VIEW lx_meta (lx_corpus_id, lx_document, lx_key, lx_value) AS
SELECT corpus_id, document_id, key, value FROM lx_document_meta
UNION ALL
SELECT corpus_id, document_id, 'document', name
FROM lx_documents ANTI JOIN (FROM lx_document_meta WHERE key = 'document') AS lx_own USING (corpus_id);

-- One row per corpus, with the keys of its metadata.
--   lx_corpus_id: The corpus.
--   lx_keys: Its keys, in order.
--   lx_ordered_keys: Those with a value that a range could hold.
CREATE VIEW lx_meta_keys AS
SELECT
    corpus_id AS lx_corpus_id, list_sort(list_distinct(list(key) || ['document'])) AS lx_keys,
    list(key) FILTER (is_ordered) AS lx_ordered_keys
FROM lx_corpora LEFT JOIN (
    SELECT corpus_id, key, bool_or(regexp_matches(value, '^[-+.]?\d')) AS is_ordered FROM lx_document_meta GROUP BY ALL
) AS lx_used USING (corpus_id)
GROUP BY corpus_id;

-- Raises the error for text that cannot be read past its first `lx_good` characters.
CREATE MACRO lx_unreadable(lx_what, lx_text, lx_good, lx_remedy) AS lx_fail(format(
    'Cannot read {} at character {}: {}⟨here⟩{} - {}', lx_what, lx_good + 1, lx_text[:lx_good], lx_text[lx_good + 1:],
    lx_remedy
));

-- A key or value without its quotes, if it has any. Inside them, a quote is written twice.
CREATE MACRO lx_unquoted(lx_text) AS
    CASE WHEN lx_text[1] IN ('"', '''') THEN replace(lx_text[2:-2], repeat(lx_text[1], 2), lx_text[1]) ELSE lx_text END;

-- A regular expression, with KEY and VALUE standing for those of a condition.
CREATE MACRO lx_within_syntax(lx_rule) AS lx_rule
    .replace('KEY', '(?:QUOTED|[^\s,"''=!<>]+)').replace('VALUE', '(?:QUOTED|[^\s,"''=][^\s,=]*)')
    .replace('QUOTED', '"(?:[^"]|"")*"|''(?:[^'']|'''')*''');

-- One row (lx_corpus_id, lx_document) per document of the named corpus that meets every condition; all if
-- `within` is NULL. `key=a,b` holds if any of the document's values is listed, and `key!=a,b` if none is. A range,
-- low..high, holds numbers or dates and includes its ends. Either may be left out, or be a year or a month.
CREATE MACRO lx_documents_within(corpus, within) AS TABLE
WITH lx_restriction AS (
    SELECT
        lx_corpus_id, lx_text,
        regexp_extract_all(lx_text, lx_within_syntax('^\s+|KEY!?=VALUE(?:,VALUE)*(?:\s+|$)|\S')) AS lx_pieces
    FROM (VALUES (lx_corpus_id(corpus), within::VARCHAR)) AS lx_args (lx_corpus_id, lx_text)
),
lx_conditions AS (
    SELECT
        lx_corpus_id, lx_text, lx_pieces, generate_subscripts(lx_pieces, 1) AS lx_number,
        unnest(CASE
            WHEN length(lx_text) <= 2000 AND len(lx_pieces[:60].list_filter(lambda lx_it: '=' IN lx_it)) <= 50
                THEN lx_pieces
            ELSE [lx_fail('`within` may have 50 conditions and 2,000 characters at most.')::VARCHAR]
        END) AS lx_piece
    FROM lx_restriction
    WHERE within IS NOT NULL
),
lx_listed AS (
    SELECT *, lx_parts.lx_not = '!' AS lx_is_negated, unnest(CASE
        WHEN lx_parts.lx_values <> '' THEN regexp_extract_all(lx_parts.lx_values, lx_within_syntax('VALUE'))
        ELSE [lx_unreadable(
            '`within`', lx_text, length(array_to_string(lx_pieces[:lx_number - 1], '')),
            'Write key=a,b or key!=a or key=low..high, with spaces between conditions and quotes around other spaces.'
        )::VARCHAR]
    END) AS lx_item
    FROM (
        SELECT
            *, regexp_extract(
                lx_piece, lx_within_syntax('(?s)^(KEY)(!?)=(.*)'), ['lx_key', 'lx_not', 'lx_values']
            ) AS lx_parts
        FROM lx_conditions
        WHERE regexp_matches(lx_piece, '\S')
    )
),
lx_alternatives AS MATERIALIZED (
    SELECT *, 1::BIGINT << lx_number AS lx_bit, lx_unquoted(lx_item) AS lx_wanted, CASE
        WHEN NOT list_contains(lx_keys, lx_named) THEN lx_unknown('metadata key', lx_named, lx_keys)::VARCHAR
        WHEN lx_ends IS NULL THEN lx_named
        WHEN list_contains(lx_ordered_keys, lx_named) AND lx_item <> '..'
            AND regexp_full_match(lx_item, 'END\.\.END'.replace('END', '(-?\d+(\.\d+)?|\d{4}(-\d\d){1,2})?'))
            THEN lx_named
        ELSE lx_fail(format(
            'In {}={}, a range needs numbers or dates (2024-12-31), as its ends and as the key''s values. '
            'Put a value that only looks like a range in quotes.', lx_named, lx_item
        ))::VARCHAR
    END AS lx_key
    FROM (
        SELECT *, lx_unquoted(lx_parts.lx_key) AS lx_named,
            CASE WHEN regexp_matches(lx_item, '^([^"''].*)?\.\.') THEN string_split(lx_item, '..') END AS lx_ends
        FROM lx_listed
    )
    LEFT JOIN lx_meta_keys USING (lx_corpus_id)
),
lx_all AS NOT MATERIALIZED (
    SELECT lx_corpus_id, document_id AS lx_document FROM lx_restriction JOIN lx_documents ON corpus_id = lx_corpus_id
)
FROM lx_all WHERE within IS NULL
UNION ALL
-- Each condition is a bit. A document must have set those of the plain ones, and no other.
SELECT lx_corpus_id, lx_document
FROM (
    SELECT *, 0 AS lx_bit FROM lx_all
    UNION ALL
    SELECT lx_corpus_id, lx_document, lx_bit
    FROM lx_alternatives JOIN lx_meta USING (lx_corpus_id, lx_key)
    WHERE CASE
        WHEN lx_ends IS NULL THEN lx_value = lx_wanted
        WHEN regexp_matches(lx_value, '^\d{4}-\d\d')
            THEN lx_value >= lx_ends[1] AND lx_value[:length(lx_ends[2])] <= lx_ends[2]
        ELSE try_cast(lx_value AS DOUBLE) BETWEEN try_cast(coalesce(nullif(lx_ends[1], ''), '-inf') AS DOUBLE)
            AND try_cast(coalesce(nullif(lx_ends[2], ''), 'inf') AS DOUBLE)
    END
), (SELECT coalesce(bit_or(lx_bit) FILTER (NOT lx_is_negated), 0) AS lx_required FROM lx_alternatives)
WHERE within IS NOT NULL
GROUP BY lx_corpus_id, lx_document, lx_required
HAVING bit_or(lx_bit) = lx_required;

-- One row (lx_document, lx_sentence, lx_items) per sentence of a part, with the ids of its words.
CREATE MACRO lx_sentences_within(corpus, within) AS TABLE
SELECT lx_document, sentence_id AS lx_sentence, tokens AS lx_items
FROM lx_documents_within(corpus, within) JOIN lx_sentences ON corpus_id = lx_corpus_id AND document_id = lx_document;
