"""Queries: similarity."""

from lexdb.api.reader import Reader


class SimilarityQueries(Reader):
    pass
