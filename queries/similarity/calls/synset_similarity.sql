-- The similarity of two synsets.
SELECT synset_similarity($a, $b, measure := $measure, ic := $ic, lexicon := $lexicon, other_lexicon := $other_lexicon);
