"""Queries: wordnet."""

from lexdb.api.reader import Reader


class WordnetQueries(Reader):
    pass
