"""The two studies of Hoberman and Rosenfeld's "Using WordNet to Supplement Corpus Statistics", on any corpus."""
