"""Queries: corpus."""

from lexdb.api.reader import Reader


class CorpusQueries(Reader):
    pass
