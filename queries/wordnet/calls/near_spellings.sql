-- The lemmas spelled most like $word.
SELECT lemma FROM near_spellings($word, k := $k, lexicon := $lexicon);
