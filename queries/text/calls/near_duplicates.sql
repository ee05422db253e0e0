-- The pairs of like rows in the table named $texts.
FROM near_duplicates($texts, text_column := $column, threshold := $threshold, lexicon := $lexicon);
