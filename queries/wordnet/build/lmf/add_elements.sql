-- Adds the elements of one part. Runs of white space in text are one space, unless it is to be preserved.
INSERT INTO lx_elements
SELECT
    $part, ($part::BIGINT << 40) + element, ($part::BIGINT << 40) + parent, line, tag, attributes['id'], attributes,
    CASE
        WHEN attributes['xml:space'] = 'preserve' THEN text
        WHEN regexp_matches(text, '^ |  | $|[\t\n\r]') THEN trim(regexp_replace(text, '\s+', ' ', 'g'))
        ELSE text
    END
FROM lx_rows;
