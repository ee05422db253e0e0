-- Where sentences end. Text is first cut at white space into chunks, such as `said."`, and each rule
-- looks at one chunk and the next. The work is therefore linear, however long a line or a sentence.

-- Whether a chunk is an abbreviation that leads into the next word, and so ends no sentence.
CREATE MACRO lx_is_title(chunk) AS regexp_matches(
    chunk,
    '(?:^|\PL)(?:(?i:mrs?|messrs|mme|mlle|dr|prof|sgt|capt|lt|cmdr|supt|vs|cf|viz|e\.g|i\.e)'
    || '|Ms|Rev|Hon|Gen|Col|Maj|Adm|Gov|Sens?|Reps?|Atty|Pres|Mt|Sra?|v)\.$'
);

-- Whether a chunk is an initial or an abbreviation that may also end a sentence.
CREATE MACRO lx_is_abbreviation(chunk) AS regexp_matches(
    chunk,
    '(?:^|[^\pL\pN''’])(?:\p{Lu}|(?:\pL{1,2}\.)+\pL'
    || '|(?i:inc|ltd|corp|co|bros|dept|etc|al|jr|st|ave|blvd|approx|ft|lbs?|oz|sq'
    || '|jan|feb|apr|aug|sept?|oct|nov|dec)'
    || '|Mar|Calif|Mass|Fla|Ga|Ill|Pa|Va|Conn|Mich|Tex)\.$'
);

-- Whether a chunk is a word that has a capital letter only when it opens a sentence.
CREATE MACRO lx_is_opener(chunk) AS regexp_matches(
    chunk,
    '^\pP*(?:The|This|That|These|Those|There|They|Their|Then|He|His|She|Her|It|Its|We|Our|You|I|A|An|In'
    || '|But|However|Yet|If|When|While|Although|What|Why|How|As|At|For|On|After|Some|Many|Such|Now|So)'
    || '(?:$|[,''’])'
);

-- The abbreviations of a language other than English that lead into the next word, in lower case.
CREATE MACRO lx_abbreviations(lx_language) AS ' dr prof st vs cf ca art vol fig ' || CASE lx_language
    WHEN 'de' THEN 'bzw bspw vgl ggf evtl inkl zzgl sog nr abs hr fr str mio mrd geb gem bzgl ing abb bd kap z.b d.h '
    WHEN 'fr' THEN 'mm mme mmes mlle mgr pr ste av bd env ex pp chap éd apr c.-à-d p.ex '
    WHEN 'es' THEN 'sr sra srta sres dra dña ud uds lic ing av avda pág págs núm aprox ej ee '
    WHEN 'it' THEN 'sig sigg dott avv ing arch on sen pag pagg cfr es cap '
    WHEN 'pt' THEN 'sr sra srs dra eng exmo exma av pág págs núm aprox ex cap '
    WHEN 'nl' THEN 'dhr mevr mw mr drs ir ing bijv bv blz nr resp zgn o.a d.w.z '
    WHEN 'ru' THEN 'ул см стр рис проф акад напр т.е т.к '
    WHEN 'tr' THEN 'doç av sn bkz örn cad sok mah no '
    ELSE ''
END;

-- Whether the full stop of a chunk ends a sentence in a language other than English. It does not before a small
-- letter if the word is short enough for an abbreviation, nor in an initial or an ordinal (3. Mai), unless the next
-- word has a capital only when it opens a sentence.
CREATE MACRO lx_stop_ends_sentence(chunk, following, lx_language) AS CASE
    WHEN contains(lx_abbreviations(lx_language), ' ' || lower(regexp_extract(chunk, '(\pL[\pL.-]*)\.$', 1)) || ' ')
        THEN false
    WHEN regexp_matches(following, '^\p{Ll}') THEN regexp_matches(chunk, '\pL{5}\.$')
    WHEN regexp_matches(chunk, '(?:^|[^\pL\pN''’])\pL\.$') OR (
        regexp_full_match(chunk, '\pP?(?:\d{1,3}|[IVX]+|\d\d?\.\d\d?)\.')
        AND regexp_full_match(lx_language, 'de|da|no|nb|nn|is|fi|et|lv|cs|sk|pl|hu|hr|sl|sr|bs|tr')
    ) THEN regexp_full_match(following, '\pP*(?:Der|Die|Das|Eine?|Er|Sie|Es|Wir|Ich|Dann|Aber|Les?|La|Il|El|Het|Det|Bu)')
    ELSE true
END;

-- Whether a chunk ends with a sign that can end a sentence. This spares most chunks the regular expressions.
CREATE MACRO lx_may_end_sentence(chunk) AS contains('.?!…।؟۔"''”’»)]', right(chunk, 1));

-- Whether a sentence ends between a chunk and the next.
CREATE MACRO lx_ends_sentence(chunk, following, lx_language := 'en') AS CASE
    WHEN NOT lx_may_end_sentence(chunk) OR prefix(chunk, chr(31)) THEN false
    WHEN regexp_matches(chunk, '(?:(?:…|\.\.)|[.?!…]["''”’»)\]]+)$')
        THEN NOT regexp_matches(following, '^[\p{Ll},;:.]')
    WHEN NOT suffix(chunk, '.') THEN contains('?!।؟۔', right(chunk, 1))
    WHEN regexp_matches(following, '^[,;:.]') THEN false
    WHEN lx_language <> 'en' THEN lx_stop_ends_sentence(chunk, following, lx_language)
    WHEN lx_is_title(chunk) THEN false
    WHEN lx_is_abbreviation(chunk) THEN lx_is_opener(following)
    WHEN regexp_matches(following, '^\d')
        THEN NOT regexp_matches(chunk, '(?i)(?:^|\PL)(?:nos?|art|para?s?|pp?|figs?|vols?|ch|sec|eq)\.$')
    ELSE true
END;

-- The text with a line end in place of each carriage return.
CREATE MACRO lx_plain_lines(text) AS replace(replace(text, E'\r\n', E'\n'), E'\r', E'\n');

-- The chunks of tokenised text, with </s> at the end of each line. Some may be empty.
CREATE MACRO lx_line_chunks(text) AS
    string_split(replace(replace(lx_plain_lines(text), E'\t', ' '), E'\n', ' </s> ') || ' </s>', ' ');

-- The chunks of raw text, with a carriage return at the end of each paragraph. A single line end is only a space.
CREATE MACRO lx_paragraph_chunks(text) AS list_filter(
    string_split(
        regexp_replace(lx_plain_lines(text), '\n\s*\n', E' \r ', 'g')
            .replace(E'\n', ' ').replace(E'\t', ' ').replace(chr(12), ' ').replace(chr(160), ' '),
        ' '
    ),
    lambda lx_chunk: lx_chunk <> ''
);

-- Whether a text is only numbers, signs and labels such as IV. or (b), and so is no sentence by itself.
CREATE MACRO lx_is_label(text) AS regexp_full_match(text, '(?:[^\pL\x1F]|\b(?:[IVX]+|[ivx]+|[A-Za-z])[.)])*');

-- The text of some chunks, in parts that each end where a sentence may.
CREATE MACRO lx_sentence_parts(chunks, lx_language) AS list_transform(
    list_zip(chunks, chunks[2:]),
    lambda lx_two: CASE WHEN lx_ends_sentence(lx_two[1], lx_two[2], lx_language) THEN lx_two[1] || chr(13) ELSE lx_two[1] END
).list_aggregate('string_agg', ' ').string_split(chr(13));

-- The chunks of a text, with </s> at every sentence end. Some may be empty. The number of a paragraph or a page
-- goes with the sentence after it, or at the end of the text with the one before.
CREATE MACRO lx_chunks(text, tokenized, lx_language := 'en') AS CASE
    WHEN tokenized THEN lx_line_chunks(text)
    -- The one-item list names the chunks, so that they are worked out once.
    ELSE list_transform(
        list_transform([lx_paragraph_chunks(text)], lambda lx_all: lx_sentence_parts(lx_all, lx_language))[1],
        lambda lx_part: lx_part || CASE WHEN lx_language IS NOT NULL AND lx_is_label(lx_part) THEN '' ELSE E' \r' END
    ).list_aggregate('string_agg', '').regexp_replace('\r([^\r]*)$', '\1').concat(' </s>')
        .replace(chr(13), '</s>').string_split(' ')
END;
