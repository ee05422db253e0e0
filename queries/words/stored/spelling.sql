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

-- A word key with ordinary characters for Unicode's compatibility forms. DuckDB has no NFKC, so these are the common ones.
CREATE MACRO lx_ordinary_characters(lx_key) AS CASE
    WHEN NOT regexp_matches(lx_key, '[µ²³¹ſ⁰-₉\x{FB00}-\x{FF9F}]') THEN lx_key
    ELSE (lx_key)
        .translate(  -- full width, raised and lowered
            '！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠［＼］＾＿｀ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～µ²³¹⁰⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉ſ',
            '!"#$%&''()*+,-./0123456789:;<=>?@[\]^_`abcdefghijklmnopqrstuvwxyz{|}~μ23104567890123456789s'
        )
        .translate(  -- half width
            '｡｢｣､･ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ',
            '。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚'
        )
        .translate(  -- Arabic letters by their place in the word
            'ﺀﺁﺂﺃﺄﺅﺆﺇﺈﺉﺊﺋﺌﺍﺎﺏﺐﺑﺒﺓﺔﺕﺖﺗﺘﺙﺚﺛﺜﺝﺞﺟﺠﺡﺢﺣﺤﺥﺦﺧﺨﺩﺪﺫﺬﺭﺮﺯﺰﺱﺲﺳﺴﺵﺶﺷﺸﺹﺺﺻ'
            || 'ﺼﺽﺾﺿﻀﻁﻂﻃﻄﻅﻆﻇﻈﻉﻊﻋﻌﻍﻎﻏﻐﻑﻒﻓﻔﻕﻖﻗﻘﻙﻚﻛﻜﻝﻞﻟﻠﻡﻢﻣﻤﻥﻦﻧﻨﻩﻪﻫﻬﻭﻮﻯﻰﻱﻲﻳﻴ',
            'ءآآأأؤؤإإئئئئااببببةةتتتتثثثثججججححححخخخخددذذررززسسسسششششصصص'
            || 'صضضضضططططظظظظععععغغغغففففققققككككللللممممننننههههووىىيييي'
        )
        .regexp_replace('[\x{FEF5}-\x{FEFC}]', 'لا', 'g')
        .replace('ﬀ', 'ff').replace('ﬁ', 'fi').replace('ﬂ', 'fl').replace('ﬃ', 'ffi').replace('ﬄ', 'ffl')
        .nfc_normalize()
END;

-- A word key without spaces, hyphens, periods, apostrophes and invisible characters, as morphy(7) tries it, and with
-- one spelling for letters that have two. Lone signs, numbers and English contractions stay whole: 1.5 is not 15,
-- nor he'll hell.
CREATE MACRO lx_closed_up(lx_key) AS
-- Most words are plain letters, and testing for that is much quicker than the replacement.
CASE WHEN regexp_full_match(lx_key, '[a-z][a-z_]*') THEN replace(lx_key, '_', '') ELSE regexp_replace(
    CASE WHEN strlen(lx_key) = length(lx_key) THEN lx_key ELSE lx_ordinary_characters(lx_key)
        .regexp_replace('[‘’ʼʻ´′׳]', chr(39), 'g')
        .regexp_replace('[‐-―−־]', '-', 'g')
        .regexp_replace('[\x{A0}\x{AD}\x{2000}-\x{200F}\x{202A}-\x{202F}\x{2060}-\x{2069}\x{3000}\x{FEFF}·・]', '', 'g')
        .regexp_replace('\x{E4D}([\x{E48}-\x{E4B}]?)\x{E32}', '\1' || chr(3635), 'g')  -- Thai's am, typed as two signs
        .translate('״ςیکىة', '"σيكيه').replace('ß', 'ss').replace('œ', 'oe').replace('æ', 'ae')
    END,
    '(^[-_.''`\s]+$|^[-.]\d+|\d+(?:[-._]\d+)+|''(?:s|d|ll|m|re|ve|t)$)|[-_.''`\s]', '\1', 'g'
) END;

-- A word key without the marks that people may leave out: accents, strokes, stress marks, and the vowel marks of
-- Arabic and Hebrew. In Thaana, kana and the scripts of South and South-East Asia, marks are part of the spelling.
CREATE MACRO lx_unmarked(lx_key) AS CASE
    WHEN strlen(lx_key) = length(lx_key) THEN lx_key
    WHEN regexp_matches(lx_key, '[\x{780}-\x{7BF}\x{900}-\x{1CFF}\x{3040}-\x{30FF}\x{A800}-\x{ABFF}]') THEN lx_key
    ELSE translate(strip_accents(lx_key), 'łøđħıٱ' || chr(1600), 'lodhiا')
END;

-- Whether one spelling becomes another by only adding characters.
CREATE MACRO lx_lies_within(lx_part, lx_whole) AS lx_whole LIKE regexp_replace(lx_part, '.', '%\0', 'g') || '%';

-- A word in lower case, with Greek's final sigma, and Turkish and Azerbaijani's dotless i (Unicode's
-- SpecialCasing.txt). With no language, each letter is lowered by itself.
CREATE MACRO lx_fold(lx_text, lx_language) AS CASE
    WHEN lx_language IN ('tr', 'az') AND contains(lx_text, 'I') THEN lower(replace(lx_text, 'I', 'ı'))
    WHEN lx_language IS NULL OR strlen(lx_text) = length(lx_text) THEN lower(lx_text)
    -- Greek's letters and accents by their ranges, since compiling \pL would add milliseconds to every look-up.
    ELSE regexp_replace(lower(lx_text), '([ΐ-Ͽἀ-ῼ][\x{300}-\x{36F}]*)σ($|[^a-zΐ-Ͽἀ-ῼ\x{300}-\x{36F}])', '\1ς\2', 'g')
END;

-- Whether a word has English's possessive ending. After a pronoun, 's is a verb.
CREATE MACRO lx_is_possessive(lx_text) AS lower(right(lx_text, 2)) = '''s'
    AND NOT regexp_full_match(lx_text, '(?i)(?:it|s?he|that|t?here|what|who|where|how|let)?''s');

-- A token as a corpus with these settings spells it, before any lemma takes its place.
CREATE MACRO lx_counted_spelling(lx_text, lx_fold_case, lx_lemmatize, lx_language) AS CASE
    WHEN lx_lemmatize AND lx_language = 'en' AND lx_is_possessive(lx_text)
        THEN CASE WHEN lx_fold_case THEN lx_fold(lx_text[:-3], 'en') ELSE lx_text[:-3] END
    WHEN lx_fold_case THEN lx_fold(lx_text, lx_language)
    ELSE lx_text
END;

-- HTML's names for the signs that are usual in text, and for the accents in names such as eacute.
CREATE MACRO lx_entities() AS MAP {
    'amp': '&', 'lt': '<', 'gt': '>', 'quot': '"', 'apos': '''', 'nbsp': ' ', 'ndash': '–', 'mdash': '—',
    'hellip': '…', 'lsquo': '‘', 'rsquo': '’', 'ldquo': '“', 'rdquo': '”', 'laquo': '«', 'raquo': '»',
    'copy': '©', 'reg': '®', 'trade': '™', 'euro': '€', 'pound': '£', 'szlig': 'ß', 'grave': chr(768),
    'acute': chr(769), 'circ': chr(770), 'tilde': chr(771), 'uml': chr(776), 'ring': chr(778), 'cedil': chr(807)
};

-- The character that a name or number stands for between & and ; in HTML, else NULL.
CREATE MACRO lx_entity(lx_name) AS CASE
    WHEN lx_name[1] = '#' THEN try(chr(try_cast('0' || lower(lx_name[2:]) AS INTEGER)))
    ELSE coalesce(lx_entities()[lx_name], lx_name[1] || lx_entities()[lx_name[2:]])
END;

-- The text with characters in place of HTML's references to them, even where & was escaped twice.
CREATE MACRO lx_unescaped(lx_text) AS CASE
    WHEN NOT contains(lx_text, ';') THEN lx_text
    ELSE list_aggregate(list_transform(
        regexp_extract_all(regexp_replace(lx_text, '&(?:amp;)+(#?\w+;)', '&\1', 'g'), '&#?\w+;|&|[^&]+'),
        lambda lx_run: coalesce(CASE WHEN lx_run LIKE '&%;' THEN lx_entity(lx_run[2:-2]) END, lx_run)
    ), 'string_agg', '')
END;

-- Whether a language code is one for English.
CREATE MACRO lx_is_english(lx_language) AS regexp_matches(lower(lx_language), '^eng?(-|$)');
