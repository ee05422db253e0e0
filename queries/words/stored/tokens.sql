-- Every tokeniser of lexdb. There is one for each use of words:
--   counting them as they are written, in a corpus: lx_chunk_words
--   looking them up in a lexicon, as those of a gloss: lx_plain_words
--   matching them between two texts, however each was typed: lx_normalised_words

-- The words and punctuation marks of a chunk of raw text. A word is a run of letters, marks and digits
-- in any script, a number (1,250.5) or dotted initials (U.S.), or several of these joined by hyphens
-- or apostrophes. Web and mail addresses stay whole. Each Han character stands alone.
-- The bound on an address keeps the search for its @ from being quadratic.
CREATE MACRO lx_raw_tokens(chunk) AS regexp_extract_all(
    regexp_replace(lx_plain_spelling(chunk), '[。！？]+[」』”）]*', '\0</s>', 'g'),
    '</?s>|https?://[^\s<>"]*[\pL\pN/]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|' || replace(
        'PART(?:[-''&_\x{200C}\x{200D}]PART)*',
        'PART',
        '(?:(?:[\p{Lu}\p{Ll}]\.){2,}|(?:\pN+(?:[.,:/]\pN+)+|[^\PL\p{Han}]|\pN)(?:[^\PL\p{Han}]|[\pM\pN])*)'
    ) || '|\.{2,}|-{2,}|[^\pZ\pC]'
);

-- The words of a chunk, with </s> where a sentence ends. A <s> in the text is a mark, not a word. Stored corpora
-- are appended to and looked up by this rule, so it cannot change without reloading them.
CREATE MACRO lx_chunk_words(chunk, tokenized, fold_case, punctuation) AS list_filter(
    list_transform(
        CASE
            WHEN tokenized OR regexp_full_match(chunk, '[A-Za-z]+') THEN [chunk]
            ELSE lx_raw_tokens(chunk)
        END,
        lambda lx_token: CASE WHEN fold_case THEN lower(lx_token) ELSE lx_token END
    ),
    lambda lx_token: lx_token NOT IN ('', '<s>') AND (punctuation OR regexp_matches(lx_token, '[\pL\pN]'))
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
