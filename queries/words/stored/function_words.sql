-- One row per word of the closed classes of English.
--   word: The word, in lower case.
CREATE VIEW lx_function_words AS
SELECT DISTINCT unnest(string_split(words, ' ')) AS word
FROM (VALUES
    -- determiners and quantifiers
    ('a an the this that these those each every either neither some any no all both another other others such'),
    ('much many more most few fewer less least several enough own same'),
    -- pronouns
    ('i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee thy'),
    ('he him his himself she her hers herself it its itself they them their theirs themselves one oneself'),
    ('somebody someone something anybody anyone anything everybody everyone everything nobody none nothing'),
    ('who whom whose which what whoever whomever whichever whatever'),
    -- prepositions
    ('about above across after against along amid among amongst around as at before behind below beneath'),
    ('beside besides between beyond by despite down during except for from in inside into like near of off on'),
    ('onto out outside over per since through throughout till to toward towards under underneath unlike until'),
    ('unto up upon versus via with within without'),
    -- conjunctions
    ('and or but nor so yet if unless because although though while whilst whereas whether than lest'),
    ('when whenever where wherever whereby why how however'),
    -- auxiliaries and modals
    ('be am is are was were been being have has had having do does did doing done'),
    ('can cannot could may might must shall should will would ought'),
    -- negation, pro-forms and degree
    ('not never yes here there now then thus hence therefore also too very just only even ever again once else'),
    -- contractions, and the pieces that tokenizers cut them into
    ('''s ''d ''ll ''m ''re ''ve n''t s t d ll m re ve ca wo'),
    ('i''m i''d i''ll i''ve we''re we''d we''ll we''ve you''re you''d you''ll you''ve he''s he''d he''ll she''s she''d'),
    ('she''ll it''s they''re they''d they''ll they''ve that''s there''s what''s who''s let''s isn''t aren''t wasn''t'),
    ('weren''t hasn''t haven''t hadn''t don''t doesn''t didn''t can''t couldn''t mustn''t shouldn''t won''t wouldn''t')
) AS classes (words);

-- One row per English word that negates, as lx_normalised_words spells it.
--   word: The word.
--   lemma: The same, or 'not' for a contraction that was typed with no apostrophe.
CREATE VIEW lx_negations AS
SELECT word, word AS lemma
FROM unnest(string_split('not no never nobody nothing none nowhere neither nor without', ' ')) AS whole (word)
UNION ALL
SELECT unnest(string_split('aint arent cant couldnt didnt doesnt dont isnt wasnt wont wouldnt', ' ')), 'not';
