-- Which forms of a corpus each element of a query matches. Forms are few, so no test ever reads the text itself.

-- The distinct lines of a text that a regular expression matches whole.
-- DuckDB compiles a pattern from a column anew for each row, so it is run once over all the lines. Only a match
-- that ran on into further lines needs them tried one by one.
CREATE MACRO lx_matching_lines(lx_lines, lx_pattern) AS flatten(list_transform(
    regexp_extract_all(lx_lines, '(?mU)^(?:' || lx_pattern || ')$'),
    lambda lx_found: CASE
        WHEN chr(10) IN lx_found
            THEN list_filter(string_split(lx_found, chr(10)), lambda lx_line: regexp_full_match(lx_line, lx_pattern))
        ELSE [lx_found]
    END
));

-- One row per element of the relation named by `elements`, form that it matches, and lx_is_sure: whether that is
-- so where the tagger was sure enough of the synset, or where it was not, and the token counts as having none.
-- lx_width is how many tokens the match covers, which is more than one for a multi-word lemma.
CREATE MACRO lx_matching_forms(elements) AS TABLE
WITH lx_typed AS (
    SELECT
        lx_element, lx_own, lx_cql, lx_place, 1 << (generate_subscripts(lx_tests, 1) - 1) AS lx_bit,
        unnest(lx_tests, recursive := true)
    FROM query_table(elements)
),
lx_tests AS MATERIALIZED (
    SELECT lx_element, lx_bit, lx_own.corpus_id AS lx_corpus_id, lx_own.sense_lexicon AS lx_lexicon, lx_attribute,
        lx_flag.replace('%c', '(?i)') || lx_pattern AS lx_regex,
        CASE
            WHEN lx_attribute = 'isa' OR lx_flag = '' THEN lx_literal
            WHEN lx_layer = 'word' THEN lx_fold(lx_literal, lx_own.language)
        END AS lx_value,
        CASE
            WHEN try(regexp_matches('', lx_pattern) = regexp_matches('', '(' || lx_pattern || ')')) IS NULL
                OR regexp_matches(lx_pattern, '^(?:[^\\]|\\.)*?\\[Az]')
                THEN lx_unreadable(
                    'the query', lx_cql, lx_place,
                    format('"{}" is not a regular expression of RE2, less \A and \z.', lx_pattern)
                )
            WHEN NOT list_contains(lx_own.layers || ['word', 'plain', 'id'], lx_layer)
                THEN lx_lacks_layer(lx_own.name, lx_layer)
            WHEN lx_layer = 'word' AND 'written' NOT IN lx_own.layers AND (
                lx_own.fold_case AND lx_flag = '' AND lx_letters <> lower(lx_letters)
                OR NOT lx_own.punctuation AND regexp_full_match(lx_literal, '[[:punct:]“”‘’«»–—…]+')
            ) THEN lx_lacks_layer(lx_own.name, 'written')
            WHEN lx_layer = 'word' AND lx_flag <> '' AND lx_literal IS NOT NULL THEN 1
            ELSE list_position(['plain', 'word', 'lemma', 'pos', 'tag', 'synset', 'id'], lx_layer)
        END AS lx_column
    FROM (
        SELECT
            * REPLACE (lx_plain_spelling(lx_pattern) AS lx_pattern),
            regexp_replace(lx_pattern, '\\[pP]\{?\w+|\\.|\(\?i\).*', '', 'g') AS lx_letters,
            CASE lx_attribute WHEN '' THEN 'word' WHEN 'isa' THEN 'synset' ELSE lx_attribute END AS lx_layer,
            CASE WHEN lx_attribute = 'isa' OR regexp_full_match(lx_pattern, '(?:[^\\.*+?()\[\]{}|^$]|\\\W)*')
                THEN regexp_replace(lx_plain_spelling(lx_pattern), '\\(.)', '\1', 'g')
            END AS lx_literal
        FROM lx_typed
    )
),
lx_values AS NOT MATERIALIZED (
    SELECT
        lx_element, lx_bit, lx_attribute, lx_regex, lx_value AS lx_sought, form_id AS lx_form, span AS lx_span,
        count AS lx_count,
        CASE lx_column WHEN 1 THEN folded WHEN 2 THEN word WHEN 3 THEN lemma WHEN 4 THEN pos WHEN 5 THEN tag
            ELSE synset END AS lx_value
    FROM (FROM lx_tests WHERE lx_column < 7) AS lx_by_text JOIN lx_corpus_forms ON corpus_id = lx_corpus_id
),
lx_ancestors AS MATERIALIZED (
    SELECT lx_element, lx_bit, coalesce(
        lx_named.synset_id, lx_fail(format('The lexicon ''{}'' has no synset ''{}''.', lx_lexicon, lx_above))
    ) AS lx_ancestor
    FROM (
        SELECT *, unnest(string_split(lower(lx_value), '|')) AS lx_above FROM lx_tests WHERE lx_attribute = 'isa'
    ) AS lx_by_kind
    LEFT JOIN lx_lexicons ON lx_lexicons.name = lx_lexicon
    LEFT JOIN lx_synset_names AS lx_named ON lx_named.lexicon_id = lx_lexicons.lexicon_id AND lx_named.name = lx_above
),
lx_accepted (lx_element, lx_bit, lx_value) AS (
    SELECT lx_element, lx_bit, lx_value FROM lx_tests
    UNION ALL
    -- A lemmatised corpus that never stored its text has only the lemmas.
    SELECT lx_element, lx_bit, lemma
    FROM lx_tests JOIN lx_corpus_lemmas ON corpus_id = lx_corpus_id AND form = lx_value
    JOIN lx_corpora USING (corpus_id)
    WHERE lx_attribute = 'plain' AND 'written' NOT IN layers
    UNION ALL
    SELECT lx_element, lx_bit, unnest(lx_matching_lines(string_agg(DISTINCT lx_value, chr(10)), lx_regex))
    FROM lx_values
    WHERE lx_sought IS NULL
    GROUP BY lx_element, lx_bit, lx_regex
    UNION ALL
    SELECT lx_element, lx_bit, lx_lower.name
    FROM lx_ancestors
    JOIN lx_synsets AS lx_higher ON lx_higher.synset_id = lx_ancestor
    JOIN lx_closure ON lx_closure.ancestor_id = lx_higher.node_id
    JOIN lx_synsets AS lx_lower ON lx_lower.node_id = lx_closure.synset_id
    UNION ALL
    -- Some synsets are in no taxonomy.
    SELECT lx_element, lx_bit, name FROM lx_ancestors JOIN lx_synsets ON synset_id = lx_ancestor
),
-- One row per element and set of its tests, as bits, that satisfies its formula.
lx_truths AS MATERIALIZED (
    SELECT lx_element, lx_corpus_id, lx_passed
    FROM (
        SELECT *, lx_own.corpus_id AS lx_corpus_id, lx_reduced(lx_formula, lx_passed) AS lx_result
        FROM (SELECT *, unnest(range(1 << len(lx_tests))) AS lx_passed FROM query_table(elements) WHERE NOT lx_is_gap)
    )
    WHERE CASE
        WHEN regexp_full_match(lx_result, '[01|]*') THEN lx_result = '' OR '1' IN lx_result
        ELSE lx_unreadable('the query', lx_cql, lx_place, 'The round brackets of this token do not pair.') = 0
    END
),
lx_passes AS (
    SELECT
        lx_element, lx_form, lx_count, bit_or(lx_bit) AS lx_passed,
        bit_or(CASE WHEN lx_attribute IN ('synset', 'isa') THEN 0 ELSE lx_bit END) AS lx_senseless,
        coalesce(min(lx_span) FILTER (lx_attribute IN ('lemma', 'synset', 'isa')), 1) AS lx_width
    FROM (
        SELECT lx_element, lx_form, lx_count, lx_bit, lx_attribute, lx_span
        FROM lx_values
        -- As one list, since the accepted values are the few, and the forms stream past them.
        JOIN (SELECT unnest(list(lx_accepted), recursive := true) FROM lx_accepted) USING (lx_element, lx_bit, lx_value)
        UNION ALL
        SELECT lx_element, form_id, count, lx_bit, NULL, NULL
        FROM (SELECT *, try_cast(lx_value AS INTEGER) AS lx_id FROM lx_tests WHERE lx_column = 7) AS lx_by_id
        JOIN lx_corpus_forms ON corpus_id = lx_corpus_id AND word_id = lx_id
        UNION ALL
        -- A negation matches forms that pass no test.
        SELECT lx_element, form_id, count, 0, NULL, NULL FROM lx_truths JOIN lx_corpus_forms ON corpus_id = lx_corpus_id
        WHERE lx_passed = 0
    )
    GROUP BY ALL
)
SELECT lx_element, lx_corpus_id, lx_form, lx_count, lx_width, lx_is_sure
FROM (
    SELECT
        lx_element, lx_form, lx_width, unnest([true, false]) AS lx_is_sure,
        unnest([lx_passed, lx_senseless]) AS lx_passed,
        lx_count
    FROM lx_passes
    WHERE lx_width > 0
)
JOIN lx_truths USING (lx_element, lx_passed);
