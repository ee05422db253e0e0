-- Reading a query. Plain words are rewritten as CQL, so there is one parser.
--
-- A query is a row of elements, such as [pos="ADJ" & word!="other"]{1,2}. An element has tests, a formula that
-- joins them, here #&!#, and a least and a greatest number of repeats.

-- A regular expression, with names standing for the parts of CQL.
CREATE MACRO lx_cql_syntax(lx_rule) AS lx_rule
    .replace('OPERAND', '[\s!(]*ATTRIBUTE\s*!?=\s*STRING[\s)]*')
    .replace('ATTRIBUTE', '(?:word|lemma|pos|tag|synset|isa)')
    .replace('STRING', '"(?:[^"\\]|\\.)*"(?:\s*%c)?');

-- Plain words as CQL, split as the corpus with this row of lx_corpora was. Two rare letters stand for the
-- wildcards meanwhile, so that they stay inside their words.
-- The pattern for tokens is dear to compile, so it is left until a query has more than letters.
CREATE MACRO lx_phrase_as_cql(lx_text, lx_own) AS list_aggregate(list_transform(
    regexp_extract_all(translate(lx_text, '*?', 'ǂǁ'), CASE
        WHEN lx_own.tokenized OR regexp_full_match(lx_text, '[A-Za-z*? ]*') THEN '\S+'
        ELSE lx_language_pattern(lx_own.language)
    END),
    lambda lx_word: CASE
        WHEN lx_word = 'ǂ' THEN '[]'
        WHEN regexp_matches(lx_word, '^[\s\pZ]') THEN NULL
        WHEN 'written' IN lx_own.layers
            OR regexp_matches(lx_word, CASE WHEN lx_own.punctuation THEN '.' ELSE '[\pL\pN]' END)
            THEN format('[plain="{}"]', regexp_escape(lx_fold(lx_plain_spelling(lx_word), lx_own.language)))
                .replace('ǂ', '.*').replace('ǁ', '.')
    END
), 'string_agg', '');

-- A formula, once each # is the next bit of `lx_passed`, reduced to alternatives such as 0|1|0. If anything else is
-- left, its brackets do not pair.
CREATE MACRO lx_reduced(lx_formula, lx_passed) AS list_reduce(
    list_resize([array_to_string(list_transform(
        string_split(lx_formula, '#'),
        lambda lx_part, lx_i: CASE WHEN lx_i > 1 THEN (lx_passed * 4 >> lx_i & 1)::VARCHAR ELSE '' END || lx_part
    ), '')], length(lx_formula) + 1),
    lambda lx_so_far, lx_round: lx_so_far.replace('!0', '1').replace('!1', '0').replace('1&1', '1')
        .regexp_replace('0&[01]|1&0|\(0(\|0)*\)', '0', 'g').regexp_replace('\(([01]\|)*1(\|[01])*\)', '1', 'g')
);

-- One row per element of each query in the relation named by `queries`, which is as for lx_hits. Besides CQL's
-- attributes, a test may have `plain` (a folded word) or `id` (a word's id).
CREATE MACRO lx_query_elements(queries) AS TABLE
WITH lx_as_cql AS (
    SELECT lx_query, lx_own, lx_text, CASE
        -- The other tokens of a phrase that the corpus joined are part of the hit.
        WHEN lx_id > 1 THEN format('[id="{}"]{}', lx_id, CASE
            WHEN lx_own.phrases AND 'written' IN lx_own.layers
                THEN repeat('[]', len(regexp_extract_all(trim(lx_text), ' '))) ELSE ''
        END)
        WHEN length(lx_text) > 1000 THEN lx_fail('A query may have 1,000 characters at most.')::VARCHAR
        WHEN NOT regexp_matches(lx_text, '^\s*["\[]') THEN coalesce(
            lx_phrase_as_cql(lx_text, lx_own), lx_fail('The query has no word to look for.')::VARCHAR
        )
        WHEN lx_read.lx_whole = lx_text THEN lx_text
        ELSE lx_unreadable(
            'the query', lx_text, length(lx_read.lx_whole || lx_read.lx_begun),
            'A token is "regex", [] or [attribute="regex"], with word, lemma, pos, tag, synset or isa. '
            'Join tests by & or | inside the brackets, and repeat a token by ? or {m,n}.'
        )::VARCHAR
    END AS lx_cql
    FROM (
        -- The elements that are whole, and then as much of another as is right.
        SELECT *, regexp_extract(lx_text[:1000], lx_cql_syntax(
            '^(\s*(?:(?:STRING|\[(?:OPERAND(?:[&|]OPERAND)*|\s*)\])\s*(?:\?|\{ *(?:\d+|\d* *, *\d+) *\})?\s*)*)'
            '((?:\[(?:OPERAND[&|])*(?:OPERAND|[\s!(]*(?:ATTRIBUTE\s*(?:!?=\s*)?)?))?)'
        ), ['lx_whole', 'lx_begun']) AS lx_read
        FROM query_table(queries)
        WHERE lx_text IS NOT NULL
    )
),
lx_pieces AS (
    SELECT *, unnest(lx_all) AS lx_piece, generate_subscripts(lx_all, 1) AS lx_number
    FROM (
        SELECT *, regexp_extract_all(lx_cql, lx_cql_syntax('\s*(?:STRING|\[(?:STRING|[^"\]])*\])[^"\[]*')) AS lx_all
        FROM lx_as_cql
    )
),
lx_parted AS (
    SELECT
        *, list_transform(
            regexp_extract_all(lx_piece, lx_cql_syntax('(?:\w+\s*!?=\s*)?STRING')),
            lambda lx_test: regexp_extract(
                lx_test, '(?s)^(\w*)[^"]*"(.*)"\s*(%c)?$', ['lx_attribute', 'lx_pattern', 'lx_flag']
            )
        ) AS lx_tests,
        regexp_extract(
            regexp_replace(
                lx_piece, lx_cql_syntax('(?:\w+\s*(!?)=\s*)?STRING'), '\1#', 'g'
            ).regexp_replace('[\s\[\]]', '', 'g')
                .replace('!!', '').replace('?', '{0,1}').replace('{,', '{0,'),
            '([^{]*)\{?(\d*),?(\d*)', ['lx_formula', 'lx_low', 'lx_high']
        ) AS lx_shape,
        coalesce(length(list_aggregate(lx_all[:lx_number - 1], 'string_agg', '')), 0) AS lx_place
    FROM lx_pieces
),
lx_judged AS (
    SELECT *, CASE
        WHEN sum(lx_high) OVER lx_whole > 100 THEN 'A hit may have 100 tokens at most.'
        WHEN lx_low > lx_high OR lx_high = 0 THEN 'In {m,n}, n must be at least m, and at least 1.'
        WHEN max(lx_low) OVER lx_whole = 0 THEN 'Some token must not be optional.'
        WHEN len(lx_tests) > 10 OR length(lx_formula) > 60
            THEN 'A token may have 10 tests at most. One can list words: "a|b|c".'
    END AS lx_fault,
    -- A gap needs no search, if there is something else to search for.
    lx_formula = '' AND bool_or(lx_low > 0 AND lx_formula <> '') OVER lx_whole AS lx_is_gap
    FROM (
        SELECT *, lx_shape.lx_formula, coalesce(try_cast(lx_shape.lx_low AS DOUBLE), 1) AS lx_low,
            coalesce(try_cast(lx_shape.lx_high AS DOUBLE), lx_low) AS lx_high
        FROM lx_parted
    )
    WINDOW lx_whole AS (PARTITION BY lx_query)
)
SELECT
    lx_query, lx_own, lx_cql, lx_place, lx_tests, lx_formula, lx_is_gap,
    lx_query * 1000 + lx_number AS lx_element, lx_low::INTEGER AS lx_least, lx_high::INTEGER AS lx_most
FROM lx_judged
WHERE CASE WHEN lx_fault IS NULL THEN true
    ELSE lx_unreadable('the query', lx_text, lx_place * (lx_text = lx_cql)::INTEGER, lx_fault) = 0 END;
