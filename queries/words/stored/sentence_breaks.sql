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

-- Whether a sentence ends between a chunk and the next.
CREATE MACRO lx_ends_sentence(chunk, following) AS CASE
    -- A quick test that spares most chunks the regular expressions.
    WHEN NOT contains('.?!…।؟۔"''”’»)]', right(chunk, 1)) THEN false
    WHEN regexp_matches(chunk, '(?:(?:…|\.\.)|[.?!…]["''”’»)\]]+)$')
        THEN NOT regexp_matches(following, '^[\p{Ll},;:.]')
    WHEN NOT suffix(chunk, '.') THEN contains('?!।؟۔', right(chunk, 1))
    WHEN regexp_matches(following, '^[,;:.]') OR lx_is_title(chunk) THEN false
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

-- The chunks of raw text, with </s> at the end of each paragraph. A single line end is only a space.
CREATE MACRO lx_paragraph_chunks(text) AS list_filter(
    string_split(
        replace(replace(replace(
            regexp_replace(lx_plain_lines(text), '\n\s*\n', ' </s> ', 'g'),
        E'\n', ' '), E'\t', ' '), chr(160), ' ') || ' </s>',
        ' '
    ),
    lambda lx_chunk: lx_chunk <> ''
);

-- The chunks, with </s> attached to each that ends a sentence.
CREATE MACRO lx_mark_sentence_ends(chunks) AS list_transform(
    list_zip(chunks, chunks[2:]),
    lambda lx_two: CASE WHEN lx_ends_sentence(lx_two[1], lx_two[2]) THEN lx_two[1] || '</s>' ELSE lx_two[1] END
);

-- The chunks of a text, with every sentence end marked.
CREATE MACRO lx_chunks(text, tokenized) AS CASE
    WHEN tokenized THEN lx_line_chunks(text)
    -- The one-item list names the chunks, so that they are worked out once.
    ELSE list_transform([lx_paragraph_chunks(text)], lambda lx_all: lx_mark_sentence_ends(lx_all))[1]
END;
