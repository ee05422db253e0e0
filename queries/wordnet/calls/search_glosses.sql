-- The ids of the synsets whose glosses hold the words of $query, best first.
SELECT synset_id FROM lx_search_glosses($query, $pos, $examples, $lexicon) ORDER BY place;
