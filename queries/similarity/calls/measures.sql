-- Every measure of word and synset similarity.
FROM measures;
