"""Tables: wordnet."""
