-- The form in which words are matched: composed, in lower case, and with underscores for spaces.
CREATE MACRO lx_word_key(lx_text) AS lower(nfc_normalize(
    -- Trimming is the dear part, and most words have no space.
    CASE WHEN contains(lx_text::VARCHAR, ' ') THEN replace(trim(lx_text::VARCHAR), ' ', '_') ELSE lx_text::VARCHAR END
));

-- Text in lower case with one space around each run of letters and digits, to match whole words in.
CREATE MACRO lx_spaced_words(lx_text) AS
    regexp_replace(' ' || lower(nfc_normalize(lx_text)) || ' ', '[^\pL\pM\pN]+', ' ', 'g');
