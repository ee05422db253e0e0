"""Queries: text."""

from lexdb.api.reader import Reader


class TextQueries(Reader):
    pass
