"""Studies: the two of Hoberman and Rosenfeld's paper, Using WordNet to Supplement Corpus Statistics."""
