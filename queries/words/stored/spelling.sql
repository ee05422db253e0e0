-- The form in which words are matched: composed, in lower case, and with underscores for spaces.
CREATE MACRO lx_word_key(lx_text) AS lower(nfc_normalize(
    -- Trimming is the dear part, and most words have no space.
    CASE WHEN contains(lx_text::VARCHAR, ' ') THEN replace(trim(lx_text::VARCHAR), ' ', '_') ELSE lx_text::VARCHAR END
));

-- The text composed (NFC), with straight apostrophes and plain hyphens, and with no invisible marks.
CREATE MACRO lx_plain_spelling(lx_text) AS CASE
    WHEN strlen(lx_text) = length(lx_text) THEN lx_text  -- ASCII has none of these, and translate is slow
    ELSE translate(nfc_normalize(lx_text), '‐’‑' || chr(173) || chr(65279), '-''-')
END;
