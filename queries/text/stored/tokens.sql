-- A text's words, in lower case. Contractions are spelled out or lose their ending, Latin letters lose
-- their accents, U.S. becomes us and 1,000 becomes 1000. Each emoji and Chinese character is a word.
CREATE MACRO lx_text_tokens(lx_text) AS list_transform(
    regexp_extract_all(
        regexp_replace(
            lower(nfc_normalize(lx_text::VARCHAR)).replace('’', '''').replace('cannot', 'can not')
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

-- A number that stands for a token. Unlike hash(), MD5 is the same in every version of DuckDB.
CREATE MACRO lx_text_key(lx_token) AS (md5_number_lower(lx_token) >> 1)::BIGINT;

-- A number that stands for up to three tokens, from their keys; 0 is the key of no token.
CREATE MACRO lx_text_phrase_key(lx_key1, lx_key2, lx_key3) AS xor(xor(lx_key1, lx_key2 >> 1), lx_key3 >> 2);

-- What part a token plays, as far as its spelling tells.
CREATE MACRO lx_text_kind(lx_token) AS CASE WHEN lx_token >= '0' AND lx_token < ':' THEN 'number' ELSE 'content' END;
