-- Every tokeniser of lexdb. There is one for each use of words:
--   counting them as they are written, in a corpus: lx_chunk_words
--   looking them up in a lexicon, as those of a gloss: lx_plain_words
--   matching them between two texts, however each was typed: lx_normalised_words

-- The regular expression for a token, or else for any one character. A word is a run of letters, marks and digits
-- in any script, a number (1,250.5) or dotted initials (U.S.), or several of these joined by hyphens
-- or apostrophes. Web and mail addresses stay whole. Each Han character stands alone.
-- The bound on an address keeps the search for its @ from being quadratic.
-- The arguments add alternatives: for a whole token, a letter, what joins two parts, and a sign.
CREATE MACRO lx_token_pattern(lx_whole, lx_letter, lx_joint, lx_sign) AS
    '</?s>|https?://[^\s<>"]*[\pL\pN/]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|' || lx_whole || replace(
        'PART(?:(?:' || lx_joint || '[-‐‑''’&_\x{200C}\x{200D}])PART)*',
        'PART',
        '(?:(?:[\p{Lu}\p{Ll}]\.){2,}|(?:\pN+(?:[.,:/]\pN+)+|' || lx_letter || '[^\PL\p{Han}]|\pN)'
        || '(?:' || lx_letter || '[^\PL\p{Han}]|[\pM\pN\xAD\x{FEFF}])*)'
    ) || '|\.{2,}|-{2,}|' || lx_sign || '(?s:.)';

-- The same for text as people post it: @names, #tags, emoji of several characters and HTML's references.
CREATE MACRO lx_posted_pattern(lx_whole) AS lx_token_pattern(
    lx_whole || '[@#]\pN*[\pL_][\pL\pM\pN_]*(?:[''’]s\b)?|',
    '&(?:[A-Za-z](?:grave|acute|circ|tilde|uml|ring|cedil)|szlig|#(?:19[2-9]|[2-5]\d\d|(?i:x[c-f][\da-f])));|',
    '&(?:amp;)*(?:amp|apos|rsquo|#0?39|#x27|#8217);|',
    '&(?:amp;)*(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|amp|[lg]t|quot|apos|nbsp|[nm]dash|hellip|[lr][sda]quo|copy|reg|trade'
    || '|euro|pound);|[^\pZ\pC](?:[\pM\x{1F3FB}-\x{1F3FF}]|\x{200D}\p{So})+|'
);

-- A chunk with a line end wherever a Chinese or Japanese sentence ends in it.
CREATE MACRO lx_with_han_stops(lx_chunk) AS regexp_replace(lx_chunk, '[。！？]+[」』”）]*', '\0' || chr(10), 'g');

-- The regular expression for a token of a language. French, Italian and Catalan part an elided word from the next:
-- l' eau. A corpus with no language is still appended to and looked up by the first branch, which therefore cannot change.
CREATE MACRO lx_language_pattern(lx_language) AS CASE WHEN lx_language IS NULL THEN lx_token_pattern('', '', '', '') ELSE lx_posted_pattern(
    CASE WHEN lx_language IN ('fr', 'it', 'ca')
        THEN '(?i:[cdjlmnstv]|(?:jus|lors|puis|quoi)?qu|un|(?:a|da|de|ne|su|que|co)ll|quest|anch|dov|com|senz|tutt)[''’]|' ELSE ''
    END
) END;

-- A chunk of raw text cut into its tokens, as written, and whatever else it holds. Each pattern is a constant, so that
-- it is compiled once.
CREATE MACRO lx_written_tokens(lx_chunk, lx_language) AS CASE
    WHEN lx_language IS NULL THEN regexp_extract_all(lx_with_han_stops(lx_plain_spelling(lx_chunk)), lx_language_pattern(NULL))
    WHEN lx_language IN ('fr', 'it', 'ca') THEN regexp_extract_all(lx_with_han_stops(lx_chunk), lx_language_pattern('fr'))
    ELSE regexp_extract_all(lx_with_han_stops(lx_chunk), lx_language_pattern('en'))
END;

-- The token that such a part stands for: </s> for a sentence end, and NULL for what cannot be seen.
CREATE MACRO lx_token_word(lx_written) AS CASE
    WHEN lx_written = chr(10) THEN '</s>'
    ELSE list_transform(
        [lx_unescaped(lx_written)],
        lambda lx_read: CASE WHEN regexp_matches(lx_read, '^[^\pZ\pC]') THEN lx_plain_spelling(lx_read) END
    )[1]
END;

-- Whether a token is counted. A <s> in the text is a mark, not a word.
CREATE MACRO lx_is_counted(lx_token, lx_punctuation) AS
    lx_token NOT IN ('', '<s>') AND (lx_punctuation OR regexp_matches(lx_token, '[\pL\pN]'));

-- The words of a chunk, with </s> where a sentence ends. U+001F opens a chunk that its source gave as one token.
CREATE MACRO lx_chunk_words(chunk, tokenized, fold_case, punctuation, lx_language := 'en') AS list_filter(
    list_transform(
        CASE
            WHEN tokenized OR chunk = '</s>' OR regexp_full_match(chunk, '[A-Za-z]*') THEN [chunk]
            WHEN prefix(chunk, chr(31)) THEN [CASE WHEN lx_language IS NULL THEN chunk[2:] ELSE lx_plain_spelling(chunk[2:]) END]
            ELSE list_transform(lx_written_tokens(chunk, lx_language), lambda lx_part: lx_token_word(lx_part))
        END,
        lambda lx_token: CASE WHEN fold_case THEN lx_fold(lx_token, lx_language) ELSE lx_token END
    ),
    lambda lx_token: lx_is_counted(lx_token, punctuation)
);

-- A text's runs of letters, marks and digits, in lower case. With `lx_compounds`, runs that hyphens or underscores
-- join are one word, as a lexicon may spell it: mother-in-law, ice_cream.
CREATE MACRO lx_plain_words(lx_text, lx_compounds := false) AS regexp_extract_all(
    lower(lx_plain_spelling(lx_text::VARCHAR)),
    '[\pL\pM\pN]+' || CASE WHEN lx_compounds THEN '(?:[-_][\pL\pM\pN]+)*' ELSE '' END
);

-- A text's plain words with one space around each, to match whole words in.
CREATE MACRO lx_spaced_words(lx_text) AS concat(' ', list_aggregate(lx_plain_words(lx_text), 'string_agg', ' '), ' ');

-- A text's words, in lower case. Contractions are spelled out or lose their ending, Latin letters lose
-- their accents, U.S. becomes us and 1,000 becomes 1000. Each emoji and Chinese character is a word.
CREATE MACRO lx_normalised_words(lx_text) AS list_transform(
    regexp_extract_all(
        regexp_replace(
            lower(lx_plain_spelling(lx_text::VARCHAR)).replace('cannot', 'can not')
                .replace('can''t', 'can not').replace('won''t', 'will not').replace('n''t', ' not'),
            '\b''(s|re|ve|ll|d|m)\b', '', 'g'
        ),
        '\d+(?:,\d{3})*(?:\.\d+|(?:st|nd|rd|th)\b)?'  -- a number
        || '|[a-z](?:\.[a-z]\b)+'  -- initials
        || '|[\p{Han}\p{So}%$€£]'  -- a sign that is a word by itself
        || '|[^\pP\pS\pZ\pC\p{Han}0-9\x{FE0F}]+'  -- letters and their marks
    ),
    lambda lx_token: CASE
        WHEN lx_token < ':' THEN replace(lx_token, ',', '')
        WHEN lx_token < 'ɐ' THEN strip_accents(replace(lx_token, '.', ''))
        ELSE lx_token
    END
);
