"""NLTK's WordNet interface, on a lexdb file: `from lexdb.nltk import wordnet, wordnet_ic`.

It only translates names. Every answer is that of lexdb's own API, on $LEXDB_PATH or else lexdb.duckdb.
"""

from lexdb.nltk.errors import WordNetError
from lexdb.nltk.reader import WordNet, WordNetIC, wordnet, wordnet31, wordnet2021, wordnet_ic
from lexdb.nltk.synsets import Lemma, Synset, information_content

__all__ = [
    "Lemma",
    "Synset",
    "WordNet",
    "WordNetError",
    "WordNetIC",
    "information_content",
    "wordnet",
    "wordnet31",
    "wordnet2021",
    "wordnet_ic",
]
