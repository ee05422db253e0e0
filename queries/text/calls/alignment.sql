-- One row per word of two texts, with its match.
FROM text_alignment($a::VARCHAR, $b::VARCHAR, lexicon := $lexicon);
